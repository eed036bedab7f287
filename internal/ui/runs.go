//go:build js

package ui

import (
	"syscall/js"

	"slitherbloom/internal/app"
	"slitherbloom/internal/lang"
	"slitherbloom/internal/profile"
	"slitherbloom/internal/world"
)

func (p *Page) wireRuns() {
	a := p.app
	run := func(use func(*profile.Run)) func(string) {
		return func(id string) {
			for _, r := range a.Library.Runs {
				if r.ID == id {
					use(r)
				}
			}
		}
	}
	p.actions["watchRun"] = run(a.WatchRun)
	p.actions["submitRun"] = run(func(r *profile.Run) { a.Submit(r, root.find("#runs-nickname").value()) })
	onSubmit(root.find("#runs-form"), func(string) {})
	p.actions["openFile"] = pickFile(root.find("#recording-file"), app.MaxFileBytes, a.WatchFile, a.Unreadable)

	root.on("dragover", func(event js.Value) { event.Call("preventDefault") })
	root.on("drop", func(event js.Value) {
		if files := event.Get("dataTransfer").Get("files"); files.Length() > 0 {
			event.Call("preventDefault")
			readFile(files.Index(0), app.MaxFileBytes, a.WatchFile, a.Unreadable)
		}
	})
}

func (p *Page) showRuns() {
	runs, menu := p.app.Library.Runs, p.section()
	anyUnsent := false
	menu.find("#no-runs").show(len(runs) == 0)
	menu.find("#run-list").rows(len(runs), func(i int, row *element) {
		run := runs[i]
		score := lang.Number(run.Tally.Score)
		row.flag("data-best", run.Tally.Score == p.app.Keeper.Progress.Best[run.Category])
		row.find(".score").text(score)
		row.find(".name").text(p.Text("category."+run.Category) + " · " + lang.Clock(int(run.Tally.Ticks/world.Second)))
		row.find(".tag").text(p.date(run.At))
		row.find(".post").say(p.post(run)).attr("data-status", string(run.Post.Status))
		row.find(".watch").attr("data-value", run.ID).attr("aria-label", p.Text("runs.watch", score))

		unsent := run.Ranked && p.app.Server.Reach != app.Absent && (run.Post.Status == profile.Unsent || run.Post.Status == profile.Refused)
		row.find(".send").attr("data-value", run.ID).text(p.Text("runs.submit")).show(unsent)
		anyUnsent = anyUnsent || unsent
	})
	menu.find("#runs-form").show(anyUnsent && p.app.Keeper.Nickname == "").find("input").offer(p.app.Keeper.Nickname)
}

func (p *Page) date(unixMilli int64) string {
	options := map[string]any{"month": "short", "day": "numeric", "hour": "numeric", "minute": "2-digit"}
	return window.Get("Date").New(unixMilli).Call("toLocaleString", p.Language, options).String()
}
