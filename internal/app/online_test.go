package app

import (
	"net/url"
	"testing"
	"time"

	"slitherbloom/internal/api"
	"slitherbloom/internal/botai"
	"slitherbloom/internal/netmgr"
	"slitherbloom/internal/proto"
	rooms "slitherbloom/internal/room"
	"slitherbloom/internal/room/roomtest"
	"slitherbloom/internal/world"
)

// nearRoom returns a device that can reach a room. It has no bots, so that only the wall kills.
func nearRoom(t *testing.T) *device { return near(t, proto.Plan{Private: true}) }

func nearPublicRoom(t *testing.T) *device { return near(t, proto.Plan{}) }

func near(t *testing.T, plan proto.Plan) *device {
	t.Helper()
	d := newDevice(t)
	d.net = roomtest.New(plan, rooms.NormalSeats, 1)
	d.link = d.net.Link(roomtest.Good)
	return d
}

// inRoom returns a device that has been playing in a room for a second.
func inRoom(t *testing.T) *device {
	t.Helper()
	d := nearRoom(t)
	d.PlayOnline()
	d.Join("", "Ada")
	d.until(d.ownSnakeLives)
	d.circle(time.Second)
	return d
}

func (d *device) circle(length time.Duration) {
	for end := d.elapsed + length; d.elapsed < end; d.frame(frame) {
		d.steer(world.Input{Heading: d.View.Focus.Heading + world.QuarterTurn})
	}
}

func (d *device) wantDoor(trouble string) {
	d.t.Helper()
	d.until(func() bool { return d.room == nil })
	if d.wantScreen(Joining); d.Door.Trouble != trouble || d.Result.Run != nil {
		d.t.Fatalf("the door is %+v with result %v, want %q", d.Door, d.Result.Run, trouble)
	}
}

func TestPlayOnlineAsksForANameOnce(t *testing.T) {
	d := nearRoom(t)
	if d.PlayOnline(); d.Screen != Joining || d.Connecting() {
		t.Fatalf("on %s, with no chance of a name", d.Screen)
	}
	d.Join("", " Ada ")
	d.until(d.ownSnakeLives)
	d.Home()
	d.PlayOnline()
	d.until(d.ownSnakeLives)
	if d.wantScreen(Playing); d.View.Focus.Nickname != "Ada" || d.Status().State != netmgr.Online {
		t.Errorf("plays as %q, %+v", d.View.Focus.Nickname, d.Status())
	}
}

func TestADeathInARoomIsCountedAndRespawningNeedsNoRejoin(t *testing.T) {
	d := inRoom(t)
	life := d.View.Focus.Life
	d.die()
	if r := d.Result; r.Death == nil || r.Run.Tally.Ticks == 0 || d.Keeper.Progress.Best["online"] != r.Run.Tally.Score || d.Clock.Stops > 0 {
		t.Fatalf("got %+v and %+v", r, d.Keeper.Progress)
	}
	d.Shortcut("KeyR")
	d.until(d.ownSnakeLives)
	if d.wantScreen(Playing); d.View.Focus.Life == life || d.link.Dials != 1 || d.Keeper.Progress.Runs != 1 || d.Result.Run != nil {
		t.Errorf("life %d after %d connections, with %+v", d.View.Focus.Life, d.link.Dials, d.Keeper.Progress)
	}
}

func TestGoingBackToTheResultWhileANewSnakeIsOnItsWay(t *testing.T) {
	d := inRoom(t)
	d.die()
	d.PlayAgain()
	d.Back()
	d.Back()
	d.wantScreen(Results)
	d.until(d.ownSnakeLives)
	d.wantScreen(Playing)
}

func TestARoomHasNoPauseAndADeathBehindItsMenuShowsTheResult(t *testing.T) {
	d := inRoom(t)
	d.Blur()
	d.wantScreen(Playing)
	d.Back()
	record := d.room.record
	d.EnterRoom("Ada")
	if d.frame(frame); d.Screen != Playing || d.room.record != record {
		t.Fatal("a look at the menu began another life")
	}
	d.Back()
	d.wantScreen(Lobby)
	d.die()
}

func TestALongAbsenceEndsInAResultOrANewSnake(t *testing.T) {
	hide := func(d *device) {
		const away = 30 * time.Second
		d.frame(away)
		d.circle(5 * time.Second)
	}
	d := inRoom(t)
	if hide(d); d.Screen != Results || d.Result.Death == nil {
		t.Fatalf("on %s with %+v", d.Screen, d.Result)
	}
	// Now the tab is hidden between asking for a snake and seeing it.
	sent := d.link.Sent
	d.PlayAgain()
	d.until(func() bool { return d.link.Sent > sent })
	if hide(d); d.Screen != Results && !d.ownSnakeLives() {
		t.Errorf("on %s with no snake", d.Screen)
	}
}

func TestLeavingARoomAliveCountsTheLife(t *testing.T) {
	d := inRoom(t)
	score := d.View.Focus.Peak.Whole()
	if d.Home(); d.Keeper.Progress.Runs != 1 || d.Keeper.Progress.Best["online"] != score || d.Status().State != netmgr.Offline {
		t.Errorf("left with %+v", d.Keeper.Progress)
	}
}

func TestAReloadGetsTheSameSnakeBack(t *testing.T) {
	d := inRoom(t)
	life, code := d.View.Focus.Life, d.Status().Code
	d.link.Sever()
	d.reload()
	d.Visit(url.Values{"room": {code}})
	if d.until(d.ownSnakeLives); d.View.Focus.Life != life || d.Screen != Playing {
		t.Errorf("on %s with life %d, want %d", d.Screen, d.View.Focus.Life, life)
	}
}

func TestAnInvitedFriendKnocksFirstAndTheHostWaitsWithNoSnake(t *testing.T) {
	host := nearRoom(t)
	host.InviteFriends()
	host.until(host.Online)
	if host.wait(time.Second); host.Screen != Lobby || host.ownSnakeLives() || !host.HostsAlone() {
		t.Fatalf("the host is on %s", host.Screen)
	}
	friend := newDevice(t)
	friend.net, friend.link, friend.random = host.net, host.net.Link(roomtest.Good), host.random
	if friend.Visit(url.Values{"room": {host.Status().Code}}); friend.Screen != Joining || friend.Connecting() {
		t.Fatal("a link joined with no chance of a name")
	}
	friend.Join(friend.Door.Code, "Bo")
	friend.until(friend.ownSnakeLives)
	host.until(func() bool { return !host.HostsAlone() })
	host.EnterRoom("Ada")
	if host.until(host.ownSnakeLives); host.View.Focus.Nickname != "Ada" || host.Screen != Playing {
		t.Errorf("the host is %q on %s", host.View.Focus.Nickname, host.Screen)
	}
}

func TestADoorThatStaysShutSaysWhy(t *testing.T) {
	d := nearRoom(t)
	d.Knock(Door{})
	d.Join(" ", "Ada")
	d.wantDoor("room.noCode")
	d.Join("nonsense", "Ada")
	d.wantDoor("refusal." + string(api.NoSuchRoom))
	d.link.Unreachable = true
	d.PlayOnline()
	d.wantDoor("room.gone")
	d.Play(Endless)
	d.wantScreen(Playing)
}

func TestAServerThatGoesAwayLeavesNoStaleResultAndNoUncountedLife(t *testing.T) {
	for _, dead := range []bool{false, true} {
		d := inRoom(t)
		if dead {
			d.die()
		}
		d.link.Unreachable = true
		d.link.Sever()
		if d.wantDoor("room.gone"); d.Keeper.Progress.Runs != 1 || d.Shortcut("KeyR") {
			t.Errorf("dead %v: on %s with %+v", dead, d.Screen, d.Keeper.Progress)
		}
	}
}

func TestAServerOfAnotherVersionMakesThePageTakeAWaitingRelease(t *testing.T) {
	d := nearRoom(t)
	d.host.Dial = func(path string, on netmgr.SocketEvents) netmgr.Socket {
		deliver := on.Message
		on.Message = func([]byte) { deliver(proto.Refusal(api.OtherVersion)) }
		return d.link.Dial(path, on)
	}
	d.InviteFriends()
	if d.wantDoor("refusal." + string(api.OtherVersion)); len(d.upgrades) != 1 || d.upgrades[0] != "" {
		t.Errorf("asked for upgrades %q", d.upgrades)
	}
}

func TestARenameOrADeletionHoldsInRoomsToo(t *testing.T) {
	d := newDevice(t)
	d.submit(d.finishRun(Endless), "Ada")
	d.Set("roomNickname", "Ada")
	d.Rename("Bo")
	if d.wait(time.Second); d.RoomNickname() != "Bo" {
		t.Errorf("after a rename, rooms know %q", d.RoomNickname())
	}
	d.Set("roomNickname", "Bo")
	d.DeleteEntries()
	if d.wait(time.Second); d.RoomNickname() != "" {
		t.Errorf("after a deletion, rooms know %q", d.RoomNickname())
	}
}

func TestOnlyANameTypedForAPublicRoomRenamesThePlayer(t *testing.T) {
	d := nearPublicRoom(t)
	d.submit(d.finishRun(Endless), "Ada")
	d.Set("roomNickname", "Silly")
	d.Home()
	d.PlayOnline()
	if d.until(d.ownSnakeLives); d.View.Focus.Nickname != "Ada" {
		t.Errorf("plays in public as %q", d.View.Focus.Nickname)
	}
	d.Join("", "Bo")
	if d.until(d.Online); d.Keeper.Nickname != "Bo" {
		t.Errorf("the settings know %q, and the leaderboard Bo", d.Keeper.Nickname)
	}

	d = nearRoom(t)
	d.submit(d.finishRun(Endless), "Ada")
	d.Home()
	d.InviteFriends()
	d.until(d.Online)
	d.EnterRoom("Silly")
	if d.until(d.ownSnakeLives); d.Keeper.Nickname != "Ada" {
		t.Errorf("a private room renamed the player %q", d.Keeper.Nickname)
	}
}

func TestThePlayerIsToldWhetherARoomsScoresCount(t *testing.T) {
	for _, c := range []struct {
		near       func(*testing.T) *device
		name       string
		autoSubmit bool
		want       string
	}{
		{nearPublicRoom, "Ada", true, "post.online"},
		{nearPublicRoom, "", true, "post.nameless"},
		{nearPublicRoom, "Ada", false, "post.withheld"},
		{nearRoom, "Ada", true, "post.unranked"},
	} {
		d := c.near(t)
		d.Set("autoSubmit", c.autoSubmit)
		d.PlayOnline()
		d.Join("", c.name)
		if d.until(d.Online); d.RoomScoring() != c.want {
			t.Errorf("got %s, want %s", d.RoomScoring(), c.want)
		}
	}
}

func TestChangingARoomsBotsSaysThatItsCodeChangesAndLeavesSoloPlayAlone(t *testing.T) {
	d := nearRoom(t)
	d.InviteFriends()
	d.until(d.Online)
	d.Set("roomDifficulty", "classic")
	if d.ChangeBots(); d.Notice.Key != "room.newCode" || d.room.ticket.Difficulty != botai.Classic {
		t.Errorf("says %q, and asks for %v", d.Notice.Key, d.room.ticket.Difficulty)
	}
	d.Set("practiceDifficulty", "hard")
	for intent, want := range map[Intent]botai.Difficulty{Endless: botai.Normal, Practice: botai.Hard} {
		if d.Play(intent); d.solo.run.Header().Difficulty != want {
			t.Errorf("%s has %v bots", intent, d.solo.run.Header().Difficulty)
		}
	}
}
