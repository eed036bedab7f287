package app

import (
	"net/http"
	"testing"
	"time"

	"slitherbloom/internal/api"
	"slitherbloom/internal/botai"
	"slitherbloom/internal/profile"
)

// finishRun plays a short run, and ends it.
func (d *device) finishRun(intent Intent) *profile.Run {
	d.Play(intent)
	d.play(2 * time.Second)
	d.Pause()
	d.Quit()
	d.wait(5 * frame)
	return d.Result.Run
}

func (d *device) submit(run *profile.Run, nickname string) {
	d.Submit(run, nickname)
	d.wait(6 * frame)
}

func (d *device) wantPost(run *profile.Run, status profile.PostStatus, refusal api.Code) {
	d.t.Helper()
	if run.Post.Status != status || run.Post.Refusal != refusal {
		d.t.Fatalf("the post is %+v, want %q %q", run.Post, status, refusal)
	}
}

func TestASubmittedScoreIsRankedAndLaterOnesGoInByThemselves(t *testing.T) {
	d := newDevice(t)
	run := d.finishRun(Endless)
	d.wantPost(run, profile.Unsent, "")
	d.submit(run, "  지렁이왕 ")
	d.wantPost(run, profile.Ranked, "")
	if e := d.Boards.Page.Entries; len(e) != 1 || e[0].Nickname != "지렁이왕" || e[0].Score != run.Tally.Score || d.Keeper.Nickname != "지렁이왕" {
		t.Fatalf("the board has %+v", e)
	}
	d.reload()
	d.wantPost(d.finishRun(Endless), profile.Ranked, "")
	d.Set("autoSubmit", false)
	d.wantPost(d.finishRun(Endless), profile.Unsent, "")
}

func TestADoubleClickSendsOnce(t *testing.T) {
	d := newDevice(t)
	run := d.finishRun(Endless)
	for range 3 {
		d.Submit(run, "Ada")
		d.frame(frame)
	}
	d.wait(6 * frame)
	if d.submit(run, "Ada"); d.posts != 1 {
		t.Errorf("sent %d times", d.posts)
	}
}

func TestAScoreWaitsOutABadConnectionAcrossReloads(t *testing.T) {
	d := newDevice(t)
	server := d.server
	d.server = nil
	d.Submit(d.finishRun(Endless), "Ada")
	for range 600 {
		d.frame(time.Second)
	}
	if d.posts < 5 || d.posts > 12 {
		t.Errorf("tried %d times in ten minutes", d.posts)
	}
	d.reload()
	d.wait(5 * frame)
	d.wantPost(d.Library.Runs[0], profile.Waiting, "")
	d.server = server
	d.wait(2 * firstRetry)
	d.wantPost(d.Library.Runs[0], profile.Ranked, "")
}

func TestABusyServerIsLeftAloneForAsLongAsItAsks(t *testing.T) {
	d := newDevice(t)
	run, server := d.finishRun(Endless), d.server
	d.server = http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "30")
		w.WriteHeader(http.StatusServiceUnavailable)
	})
	d.submit(run, "Ada")
	d.server = server
	d.wait(29 * time.Second)
	d.wantPost(run, profile.Waiting, "")
	d.wait(2 * time.Second)
	d.wantPost(run, profile.Ranked, "")
}

func TestARefusedNicknameLosesNoRun(t *testing.T) {
	d := newDevice(t)
	first := d.finishRun(Endless)
	d.submit(first, " ")
	d.wantPost(first, profile.Refused, api.NicknameEmpty)
	d.submit(first, "seventeen letters")
	d.wantPost(first, profile.Refused, api.NicknameTooLong)

	d.reload()
	second := d.finishRun(Endless)
	d.wantPost(second, profile.Unsent, "")
	d.submit(second, "Ada")
	d.wait(6 * frame)
	for _, run := range d.Library.Runs {
		d.wantPost(run, profile.Ranked, "")
	}
}

func TestARunKeepsTheSecretThatItWasPlayedUnder(t *testing.T) {
	d := newDevice(t)
	run, player := d.finishRun(Endless), d.Keeper.Player().String()
	other := profile.Fresh([profile.SecretBytes]byte{9})
	d.Import(other.Encode())
	if d.submit(run, "Ada"); d.Keeper.Secret != other.Secret || d.Boards.Page.Entries[0].Player != player {
		t.Errorf("the board has %+v", d.Boards.Page.Entries)
	}
}

func TestAStaticHostKeepsScoresOnTheDevice(t *testing.T) {
	d := newDevice(t)
	d.server = http.NotFoundHandler()
	d.reload()
	score := d.finishRun(Endless).Tally.Score
	if d.reload(); d.Server.Reach != Absent || d.Keeper.Progress.Best["normal"] != score || len(d.Library.Runs) != 1 || d.posts > 0 {
		t.Errorf("got %+v and %+v", d.Server, d.Keeper.Progress)
	}
}

func TestAWrongClockStillPlaysTodaysChallenge(t *testing.T) {
	d := newDevice(t)
	d.skew = -26 * time.Hour
	d.reload()
	run := d.finishRun(Daily)
	d.submit(run, "Ada")
	d.wantPost(run, profile.Ranked, "")

	// With no server to ask it cannot know, and is told why afterward.
	server := d.server
	d.server, d.skew = nil, 26*time.Hour
	d.reload()
	run = d.finishRun(Daily)
	d.server = server
	d.wait(2 * firstRetry)
	d.wantPost(run, profile.Refused, api.DailyFuture)
}

func TestClassicBotsAreNotRanked(t *testing.T) {
	d := newDevice(t)
	d.Set("difficulty", botai.Classic.String())
	if d.submit(d.finishRun(Endless), "Ada"); d.posts > 0 {
		t.Error("it was sent")
	}
}

func TestAPlayerCanRenameAndDeleteTheirEntries(t *testing.T) {
	d := newDevice(t)
	d.submit(d.finishRun(Endless), "Ada")
	entries := func(errand func()) []api.Entry {
		errand()
		d.wait(2 * time.Second)
		d.ShowBoard(api.Normal, api.Week)
		d.wait(2 * frame)
		return d.Boards.Page.Entries
	}
	if e := entries(func() { d.Rename("\u202eAda") }); e[0].Nickname != "Ada" || d.Server.Renaming.Answer != "refusal.nickname_characters" {
		t.Fatalf("got %+v and %+v", e, d.Server.Renaming)
	}
	if e := entries(func() { d.Rename("José") }); e[0].Nickname != "José" || d.Keeper.Nickname != "José" {
		t.Fatalf("got %+v", e)
	}
	if e := entries(d.DeleteEntries); len(e) > 0 {
		t.Fatalf("got %+v", e)
	}
	d.wantPost(d.finishRun(Endless), profile.Unsent, "")
}

func TestANicknameChangedWhileAScoreIsOnItsWayStands(t *testing.T) {
	for _, sent := range []string{"Ada", "seventeen letters"} {
		d := newDevice(t)
		first, second := d.finishRun(Endless), d.finishRun(Endless)
		d.Submit(first, sent)
		d.until(func() bool { return d.Outbox.Checking == first })
		d.submit(second, "Bo")
		d.wait(time.Second)
		if d.wantPost(first, profile.Ranked, ""); d.Keeper.Nickname != "Bo" || d.Boards.Page.Entries[0].Nickname != "Bo" {
			t.Errorf("after %q the nickname is %q, and the board has %+v", sent, d.Keeper.Nickname, d.Boards.Page.Entries)
		}
	}
}

func TestAServerFirstReachedByAScoreIsAskedTheTime(t *testing.T) {
	d := newDevice(t)
	server, today := d.server, d.today()
	d.server, d.skew = nil, 26*time.Hour
	d.reload()
	d.submit(d.finishRun(Endless), "Ada")
	d.server = server
	if d.wait(2 * firstRetry); d.today() != today {
		t.Errorf("it is day %d, want %d", d.today(), today)
	}
}
