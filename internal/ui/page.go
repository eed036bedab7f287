//go:build js

// Package ui is the page: it shows the app's state in the DOM, and turns presses into the app's methods.
package ui

import (
	"strconv"
	"syscall/js"
	"time"

	"slitherbloom/internal/app"
	"slitherbloom/internal/browser"
	"slitherbloom/internal/controls"
	"slitherbloom/internal/lang"
	"slitherbloom/internal/view"
)

// Page keeps the DOM in step with the app.
type Page struct {
	app *app.App
	*lang.Table

	screens map[app.Screen]func()
	actions map[string]func(value string) // by data-action

	revision int
	screen   app.Screen
	language *string // the setting that the fixed text was last translated for
	device   controls.Device
	moved    bool // the layout may have changed

	hudAt, rankingAt time.Duration
	openers          map[app.Screen]js.Value // what had the focus when each screen was left
	timeline         timeline
	back             backGesture
	botLabels        map[uint16]string // asked for every frame
}

// New takes over the page from the loader.
func New(a *app.App, table *lang.Table) *Page {
	p := &Page{app: a, Table: table, revision: -1, openers: map[app.Screen]js.Value{}}
	p.screens = map[app.Screen]func(){
		app.Start: p.showStart, app.Playing: p.showHUD, app.Watching: p.showHUD, app.Replay: p.showReplay,
		app.Paused: p.showPaused, app.Results: p.showResult, app.SettingsMenu: p.showSettings, app.SkinsMenu: p.showSkins,
		app.BoardMenu: p.showLeaderboard, app.RunsMenu: p.showRuns, app.ProgressMenu: p.showProgress, app.PracticeMenu: p.showPractice,
		app.Joining: p.showJoining, app.Lobby: p.showLobby,
	}
	p.actions = map[string]func(string){
		"play":    func(intent string) { a.Play(app.Intent(intent)) },
		"open":    func(menu string) { a.Open(app.Screen(menu)) },
		"back":    plain(a.Back),
		"home":    plain(a.Home),
		"dismiss": plain(a.DismissNotice),
	}
	for _, wire := range []func(){
		p.wireStart, p.wireHUD, p.wirePaused, p.wireResult, p.wireChoices, p.wireSettings, p.wireSkins,
		p.wireLeaderboard, p.wireRuns, p.wireReplay, p.wireRooms, p.wireLayout, p.wireBack,
	} {
		wire()
	}
	root.on("click", p.click)
	root.each("[data-needs-game]", func(control js.Value) { control.Set("disabled", false) })
	return p
}

func plain(action func()) func(string) { return func(string) { action() } }

func numbered(action func(int)) func(string) {
	return func(value string) {
		n, _ := strconv.Atoi(value) // the page wrote it
		action(n)
	}
}

// click finds a control's action. One that belongs to a screen already left, as in a double click, does nothing.
func (p *Page) click(event js.Value) {
	if control := event.Get("target").Call("closest", "[data-action]"); !control.IsNull() && p.screen == p.app.Screen {
		value := ""
		if v := control.Get("dataset").Get("value"); v.Truthy() {
			value = v.String()
		}
		p.actions[control.Get("dataset").Get("action").String()](value)
		p.Sync()
	}
}

// Frame brings the page up to date after the app's frame.
func (p *Page) Frame(now time.Duration) {
	p.Sync()
	if p.screen.ShowsArena() {
		p.followView(now)
	}
	if p.screen == app.Replay {
		p.followReplay()
	}
	if p.moved {
		p.measure()
	}
}

// Sync shows whatever has changed in the app, apart from the view.
func (p *Page) Sync() {
	a := p.app
	if p.revision == a.Revision && p.device == a.Controls.Device {
		return
	}
	settings := &a.Keeper.Settings
	if p.language == nil || *p.language != settings.Language {
		p.language, p.Language = new(settings.Language), browser.Translate(settings.Language)
		p.botLabels = map[uint16]string{}
	}
	// In play the places that the picture fills stay put, and measuring them would force a layout.
	p.moved = p.moved || !a.Screen.ShowsArena() || a.Screen != p.screen || p.device != a.Controls.Device
	p.revision, p.device = a.Revision, a.Controls.Device
	root.attr("data-device", string(p.device)).attr("data-hand", settings.Hand).flag("data-still", settings.ReducedMotion)
	root.find("#notice").show(a.Notice.Key != "").find("p").text(p.notice(a.Notice))

	left := p.screen
	if p.screen = a.Screen; left != p.screen {
		p.openers[left] = document.Get("activeElement")
		p.hudAt, p.rankingAt = 0, 0
	}
	p.screens[p.screen]()
	p.showAddress()
	p.watchBack()
	root.flag("data-online", a.Online())
	root.attr("data-screen", string(p.screen))
	if left != p.screen {
		p.focusScreen(left)
		p.limitZoom()
	}
}

func (p *Page) notice(n app.Notice) string {
	values := make([]string, len(n.Values))
	for i, value := range n.Values {
		values[i] = p.Text(value)
	}
	return p.Text(n.Key, values...)
}

// name returns what a snake is called.
func (p *Page) name(who view.Identity) string {
	switch {
	case who.Bot:
		return p.Pick("bot.names", int(who.BotName))
	case who.Nickname != "":
		return who.Nickname
	}
	return p.Text("name.player")
}

// Label returns a snake's name, with a bot's marked as one.
func (p *Page) Label(who view.Identity) string {
	if !who.Bot {
		return p.name(who)
	}
	if p.botLabels[who.BotName] == "" {
		p.botLabels[who.BotName] = p.Text("name.bot", p.name(who))
	}
	return p.botLabels[who.BotName]
}
