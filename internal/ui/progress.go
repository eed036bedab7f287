//go:build js

package ui

import (
	"fmt"
	"slices"
	"strings"

	"slitherbloom/internal/lang"
	"slitherbloom/internal/profile"
)

func (p *Page) showProgress() {
	progress, menu := &p.app.Keeper.Progress, p.section()
	best := 0
	for _, score := range progress.Best {
		best = max(best, score)
	}
	stats := [][2]string{
		{"stat.best", lang.Number(best)}, {"stat.runs", lang.Number(progress.Runs)}, {"stat.kills", lang.Number(progress.Kills)},
		{"stat.time", lang.Clock(progress.Seconds)}, {"stat.longest", lang.Clock(progress.Longest)}, {"stat.blossoms", lang.Number(progress.Blossoms)},
	}
	menu.find("#lifetime").rows(len(stats), func(i int, row *element) {
		row.find("dt").text(p.Text(stats[i][0]))
		row.find("dd").text(stats[i][1])
	})
	p.showChart(menu, progress.Recent)

	reached := 0
	menu.find("#achievements").rows(len(profile.Achievements), func(i int, row *element) {
		goal, prize := profile.Achievements[i], profile.Prize(i)
		state := "progress.locked"
		if progress.Has(goal) {
			state = "progress.reached"
			reached++
		}
		row.flag("data-locked", !progress.Has(goal))
		row.find(".name").text(p.Text("achievement." + goal.Name))
		row.find(".tag").text(p.Text("achievement." + goal.Name + ".how"))
		row.find(".swatch").attr("aria-label", p.Text(state, p.Text("skin."+prize.Name))).find("canvas").paint(prize.Skin)
	})
	menu.find("#achieved-count").text(fmt.Sprintf("%d / %d", reached, len(profile.Achievements)))
}

func (p *Page) showChart(menu *element, scores []int) {
	if menu.find("#recent").show(len(scores) > 0); len(scores) == 0 {
		return
	}
	highest, spoken := max(1, slices.Max(scores)), make([]string, len(scores))
	chart := menu.find("#chart").rows(len(scores), func(i int, bar *element) {
		spoken[i] = lang.Number(scores[i])
		bar.attr("title", spoken[i]).flag("data-best", i == slices.Index(scores, highest)).style("--share", fmt.Sprintf("%.3f", float64(scores[i])/float64(highest)))
	})
	chart.attr("aria-label", strings.Join(spoken, "; "))
}
