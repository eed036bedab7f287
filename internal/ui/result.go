//go:build js

package ui

import (
	"strings"
	"syscall/js"

	"slitherbloom/internal/api"
	"slitherbloom/internal/app"
	"slitherbloom/internal/browser"
	"slitherbloom/internal/lang"
	"slitherbloom/internal/profile"
	"slitherbloom/internal/world"
)

func (p *Page) wireResult() {
	a := p.app
	p.actions["again"] = plain(a.PlayAgain)
	p.actions["review"] = plain(a.ReviewDeath)
	p.actions["watch"] = plain(a.Watch)
	onSubmit(root.find("#score-form"), func(nickname string) { a.Submit(a.Result.Run, nickname) })
}

// onSubmit calls submit with the text of a form's one field. The text is read after the field has lost
// the focus, which commits a syllable that an input method was still composing, and closes a phone's keyboard.
func onSubmit(form *element, submit func(text string)) {
	// If pressing the button took the focus, the keyboard would close and the button would move from under the finger.
	form.each("button", func(button js.Value) {
		browser.Listen(button, "mousedown", func(event js.Value) { event.Call("preventDefault") })
	})
	form.on("submit", func(event js.Value) {
		event.Call("preventDefault")
		form.Call("closest", ".screen").Call("focus", map[string]any{"preventScroll": true})
		submit(form.find("input").value())
	})
}

// offer fills a field with a suggestion when the suggestion changes, and otherwise leaves what is being typed.
func (e *element) offer(text string) *element {
	if e.changes("offered", text) && text != "" {
		e.Set("value", text)
	}
	return e
}

func (p *Page) showResult() {
	r, result := &p.app.Result, p.section()
	t := &r.Run.Tally
	result.flag("data-armed", r.Armed).flag("data-best", r.NewBest)
	result.find("#cause").text(p.cause(r))
	result.find("#score").text(lang.Number(t.Score))
	result.find("#result-best").text(lang.Number(r.Best))
	result.find("#result-kills").text(lang.Number(t.Kills))
	result.find("#result-time").text(lang.Clock(int(t.Ticks / world.Second)))
	result.find("#review").show(r.Death != nil && !p.app.Online())

	names := make([]string, len(r.Achieved))
	for i, name := range r.Achieved {
		names[i] = p.Text("achievement." + name)
	}
	result.find("#achieved").show(len(names) > 0).find("span").text(p.Text("result.achieved", strings.Join(names, ", ")))

	run, ranks := r.Run, r.Run.Ranked && p.app.Server.Reach != app.Absent
	asks := run.Post.Status == profile.Unsent || app.AboutNickname(run.Post.Refusal)
	result.find("#score-form").show(ranks && asks)
	result.find("#nickname").offer(p.app.Keeper.Nickname).flag("data-refused", app.AboutNickname(run.Post.Refusal))
	result.find("#post").text(p.post(run)).attr("data-status", string(run.Post.Status))
	p.showEntries(result.find(".entries").show(ranks))
}

func (p *Page) cause(r *app.Result) string {
	switch {
	case r.TimeUp && r.Death == nil:
		return p.Text("cause.time")
	case r.Death == nil:
		return p.Text("cause.quit")
	case r.Death.Cause == world.HitBody:
		return p.Text("cause.body", p.describe(r.Death.Killer))
	case r.Death.Cause == world.HeadOn:
		return p.Text("cause.headOn", p.describe(r.Death.Killer))
	case r.Death.Cause == world.HitWall:
		return p.Text("cause.wall")
	}
	return p.Text("cause.away")
}

// post says where a run is on its way to the leaderboard.
func (p *Page) post(run *profile.Run) string {
	switch {
	case run.Category == string(api.Online):
		return p.Text(p.app.RoomScoring(), p.app.RoomNickname())
	case !run.Ranked:
		return p.Text("post.unranked")
	case run.Post.Status == profile.Ranked:
		return p.standings(run)
	case run.Post.Status == profile.Refused:
		return p.Text("post.refused", p.Text("refusal."+string(run.Post.Refusal)))
	case p.app.Server.Reach == app.Absent:
		return p.Text("server.absent")
	case run == p.app.Outbox.Checking:
		return p.Text("post.checking")
	case run.Post.Status == profile.Waiting:
		return p.Text("post.waiting")
	}
	return ""
}

func (p *Page) standings(run *profile.Run) string {
	var places []string
	key := "post.ranked"
	for _, s := range run.Post.Standings {
		places = append(places, p.Text("post.place."+string(s.Period), lang.Number(s.Rank)))
		if s.Best > run.Tally.Score {
			key = "post.rankedBest"
		}
	}
	return p.Text(key, run.Post.Nickname, strings.Join(places, "\u00a0· "))
}
