package app

import (
	"testing"
	"time"
)

// moves returns what a player, or the world around them, can do on the current screen.
func (d *device) moves(file []byte) []func() {
	press := func(code string) func() { return func() { d.Shortcut(code) } }
	open := func(menu Screen) func() { return func() { d.Open(menu) } }
	play := func(intent Intent) func() { return func() { d.Play(intent) } }
	follow := func() { d.FollowNext(-1) }
	watchRun := func() {
		if runs := d.Library.Runs; len(runs) > 0 {
			d.WatchRun(runs[0])
		}
	}
	wait := func() { d.frame(frame) }
	anywhere := []func(){
		wait, wait, func() { d.wait(linger + 2*frame) }, func() { d.frame(25 * time.Second) },
		press("Escape"), press("KeyR"), d.Blur, d.Retreat, func() { d.WatchFile(file) },
	}
	die := func() {
		for end := d.elapsed + time.Minute; d.ownSnakeLives() && d.Screen == Playing && d.elapsed < end; d.frame(6 * frame) {
			d.steerOutward()
		}
	}
	flicker := func() {
		if d.link.Unreachable = !d.link.Unreachable; d.link.Unreachable && d.link.Dials > 0 {
			d.link.Sever()
		}
	}
	return append(anywhere, map[Screen][]func(){
		Start:    {play(Endless), play(Daily), play(Practice), d.Continue, d.PlayOnline, d.InviteFriends, open(RunsMenu), open(BoardMenu), d.reload},
		Playing:  {die, die, d.Back, d.reload, flicker},
		Paused:   {d.Quit, d.Home, open(SettingsMenu), d.reload},
		Results:  {d.PlayAgain, d.ReviewDeath, d.Watch, d.Home, open(BoardMenu), func() { d.Submit(d.Result.Run, "Ada") }, flicker},
		Watching: {d.PlayAgain, follow},
		Replay:   {d.TogglePlaying, follow, press("ArrowRight"), press("Comma"), press("ArrowUp")},
		Joining:  {func() { d.Join(d.Door.Code, "Bo") }, play(Endless), flicker},
		Lobby:    {func() { d.EnterRoom("Bo") }, func() { d.EnterRoom("Cy") }, d.ChangeBots, d.Home, flicker},
		RunsMenu: {watchRun},
	}[d.Screen]...)
}

func TestNoOrderOfPressesCrashesThePageOrStrandsThePlayer(t *testing.T) {
	short := newDevice(t)
	short.finishRun(Endless)
	file := short.solo.run.Recording()
	for walk := range byte(40) {
		d := nearRoom(t)
		d.random.Seed([32]byte{walk})
		for range 60 {
			moves := d.moves(file)
			moves[d.random.Uint64()%uint64(len(moves))]()
			if d.base() == Paused && d.solo == nil || d.base() == Playing && d.solo == nil && !d.Online() || d.base() == Results && d.Result.Run == nil {
				t.Fatalf("in walk %d, %s has nothing behind it", walk, d.base())
			}
		}
		// Left alone, play either goes on or comes to a result.
		d.link.Unreachable = false
		d.until(func() bool { return d.Screen != Playing || d.ownSnakeLives() && d.HUD.Countdown == 0 })
	}
}
