//go:build js

package ui

import (
	"strconv"
	"time"

	"slitherbloom/internal/app"
	"slitherbloom/internal/controls"
	"slitherbloom/internal/lang"
	"slitherbloom/internal/netmgr"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

// Every change to the DOM costs the frame a layout and a paint, so the numbers change together, and not often.
const (
	hudEvery     = 200 * time.Millisecond
	rankingEvery = time.Second
)

func (p *Page) wireHUD() {
	p.actions["follow"] = numbered(p.app.FollowNext)
}

func (p *Page) showHUD() {
	h, hud := &p.app.HUD, root.find("#hud")
	toast, countdown := "", ""
	if len(h.Toasts) > 0 {
		toast = p.notice(h.Toasts[0])
	}
	if h.Countdown > 0 {
		countdown = strconv.Itoa(h.Countdown)
	}
	hud.find("#toast").text(toast)
	hud.find("#countdown").text(countdown)
	hint, pause := p.hint(h.Hint), "paused.pause"
	if p.app.Status().State == netmgr.Reconnecting {
		hint = p.Text("room.reconnecting")
	}
	if p.app.Online() {
		pause = "room.title"
	}
	hud.find("#hint").text(hint)
	hud.find("#pause").attr("aria-label", p.Text(pause))
	hud.find("#feed").rows(len(h.Feed), func(i int, row *element) {
		line := &h.Feed[i]
		row.text(p.feedLine(line)).flag("data-own", line.ByFocus || line.OfFocus)
	})
}

func (p *Page) hint(lesson string) string {
	c := &p.app.Controls
	switch lesson {
	case "":
		return ""
	case string(controls.Touch):
		return p.Text("hint.touch." + string(c.TouchScheme))
	case string(controls.Keyboard):
		return p.Text("hint.keyboard." + string(c.KeyScheme))
	case "boost":
		return p.Text("hint.boost." + string(c.Device))
	}
	return p.Text("hint." + lesson)
}

func (p *Page) feedLine(line *app.FeedLine) string {
	victim, killer := p.hudName(line.Victim.Identity, line.OfFocus), p.hudName(line.Killer, line.ByFocus)
	switch line.Cause {
	case world.HitBody:
		return p.Text("feed.body", victim, killer)
	case world.HeadOn:
		return p.Text("feed.headOn", victim, killer)
	}
	return p.Text("feed.wall", victim)
}

func (p *Page) hudName(who view.Identity, focused bool) string {
	if focused && p.app.View.Focus.Own && who.Nickname == "" {
		return p.Text("name.you")
	}
	return p.name(who)
}

func (p *Page) followView(now time.Duration) {
	root.find("#boost").flag("data-held", p.app.Input.Boost && p.device == controls.Touch)
	if now < p.hudAt {
		return
	}
	p.hudAt = now + hudEvery
	v, hud := p.app.View, root.find("#hud")
	hud.find("#length").text(lang.Number(v.Focus.Length.Whole()))
	hud.find("#kills").text(lang.Number(v.Focus.Kills))
	hud.find("#boost").flag("data-spent", !v.Focus.CanBoost)
	timer := ""
	if left, limited := p.app.TimeLeft(); limited {
		timer = lang.Clock(int((left + world.Second - 1) / world.Second))
	}
	hud.find("#timer").say(timer)
	if p.screen != app.Playing {
		p.section().find(".followed").text(p.describe(v.Focus.Identity))
	}
	if now >= p.rankingAt {
		p.rankingAt = now + rankingEvery
		p.showRanking(v, hud)
	}
}

func (p *Page) showRanking(v *view.View, hud *element) {
	hud.find("#rank").text(p.Text("hud.rankOf", strconv.Itoa(v.Focus.Rank), strconv.Itoa(max(v.Alive, v.Focus.Rank))))
	hud.find("#ranking").rows(len(v.Top), func(i int, row *element) {
		s := &v.Top[i]
		row.flag("data-own", s.Life == v.Focus.Life)
		row.find(".name").text(p.hudName(s.Identity, s.Life == v.Focus.Life))
		row.find(".bot").text(p.Text("hud.bot")).show(s.Bot)
		row.find(".score").text(lang.Number(s.Length.Whole()))
	})
	status := p.app.Status()
	state := p.Text("network." + string(status.State))
	if status.State == netmgr.Online {
		state = p.Text("network.ping", strconv.Itoa(int(status.Ping.Milliseconds())))
	}
	hud.find("#network").text(state + " · " + p.Count("network.players", status.Players))
}

// describe returns a snake's name, with a bot's personality.
func (p *Page) describe(who view.Identity) string {
	if who.Bot {
		return p.Text("name.botOfKind", p.name(who), p.Text("personality."+who.Personality))
	}
	return p.name(who)
}
