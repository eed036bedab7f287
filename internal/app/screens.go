package app

// Screen is what the page shows. Its value is the page's data-screen.
type Screen string

// The screens that a session is seen through.
const (
	Start    Screen = "start"
	Playing  Screen = "playing"
	Paused   Screen = "paused"
	Results  Screen = "result"
	Watching Screen = "watching"
	Replay   Screen = "replay"
	Joining  Screen = "joining"
	Lobby    Screen = "room"
)

// The menus, which open over another screen and go back to it.
const (
	SettingsMenu Screen = "settings"
	SkinsMenu    Screen = "skins"
	BoardMenu    Screen = "leaderboard"
	RunsMenu     Screen = "runs"
	ProgressMenu Screen = "progress"
	PracticeMenu Screen = "practice"
)

// ShowsArena reports whether the arena is the subject of the screen, rather than its backdrop.
func (s Screen) ShowsArena() bool { return s == Playing || s == Watching || s == Replay }

func (s Screen) dim() float32 {
	switch {
	case s.ShowsArena():
		return 0
	case s == Start:
		return 0.35
	}
	return 0.55
}

// base returns the screen that is under any open menus.
func (a *App) base() Screen {
	if len(a.under) > 0 {
		return a.under[0]
	}
	return a.Screen
}

func (a *App) show(s Screen) {
	a.Screen, a.under = s, a.under[:0]
	a.Wardrobe.Shown = a.Keeper.Settings.Skin
	a.changed()
}

// Open shows a menu over the current screen.
func (a *App) Open(menu Screen) {
	if menu == a.Screen {
		return
	}
	a.Screen, a.under = menu, append(a.under, a.Screen)
	a.Server.Renaming = Errand{}
	switch menu {
	case BoardMenu:
		a.openBoards()
	case RunsMenu:
		a.Library.Refresh(a.changed)
	}
	a.changed()
}

// Back does what Esc does: it closes a menu or a replay, pauses, or resumes.
func (a *App) Back() {
	switch {
	case len(a.under) > 0:
		last := len(a.under) - 1
		a.Screen, a.under = a.under[last], a.under[:last]
		a.Wardrobe.Shown = a.Keeper.Settings.Skin
		if a.Screen == Results {
			a.showRunsBoard()
		}
		a.changed()
	case a.Screen == Playing && a.Online():
		a.show(Lobby)
	case a.Screen == Playing:
		a.Pause()
	case a.Screen == Lobby && a.ownSnakeLives():
		a.show(Playing)
	case a.Screen == Paused:
		a.Resume()
	case a.Screen == Replay:
		a.leaveTheatre()
	case (a.Screen == Watching || a.Screen == Lobby) && a.Result.Run != nil:
		a.show(Results)
	case a.Screen == Watching || a.Screen == Lobby || a.Screen == Joining:
		a.Home()
	}
}

// Retreat answers a phone's Back gesture. Unlike Back it never resumes, so that enough of them reach the start screen.
func (a *App) Retreat() {
	if a.Screen == Paused || a.Screen == Lobby || a.Screen == Results && a.Result.Armed {
		a.Home()
	} else {
		a.Back()
	}
}

// Home goes to the start screen. A run in progress stays saved.
func (a *App) Home() {
	a.shelve()
	a.leaveRoom()
	a.exhibit()
	a.Result = Result{}
	a.show(Start)
	a.Library.Refresh(a.changed)
	if a.Server.Reach != Reachable {
		a.greetServer()
	}
}

// Shortcut acts on a key that is not for steering, and returns whether it did. The code is a KeyboardEvent.code.
func (a *App) Shortcut(code string) bool {
	pausing := a.Screen == Playing || a.Screen == Paused
	switch {
	case code == "Escape" || code == "KeyP" && pausing:
		a.Back()
	case code == "KeyR" && len(a.under) == 0 && a.Screen != Replay && (a.Screen == Paused || a.Result.Run != nil):
		a.PlayAgain()
	case code == "KeyM":
		a.ToggleMute()
	case a.Screen == Replay:
		return a.theatreShortcut(code)
	default:
		return false
	}
	return true
}

// Blur tells the app that the page has lost the keyboard.
func (a *App) Blur() {
	a.Controls.ReleaseAll()
	a.Pause()
}

// SetHidden tells the app whether the page is out of sight, when it may be discarded with no more warning.
func (a *App) SetHidden(hidden bool) {
	if a.hidden = hidden; hidden {
		a.Blur()
	} else if a.Screen == Start {
		a.Library.Refresh(a.changed)
	}
}

// Volumes returns how loud the music and the effects should be, from 0 to 1.
func (a *App) Volumes() (music, effects float64) {
	if s := &a.Keeper.Settings; !a.hidden && !s.Muted {
		return s.Music, s.Effects
	}
	return 0, 0
}
