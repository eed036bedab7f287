//go:build js

package ui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"syscall/js"

	"slitherbloom/internal/app"
	"slitherbloom/internal/lang"
	"slitherbloom/internal/netmgr"
	"slitherbloom/internal/world"
)

// timeline is how much of which replay's index has been drawn.
type timeline struct {
	replay *netmgr.Replay
	points int
}

func (p *Page) wireReplay() {
	a := p.app
	p.actions["togglePlaying"] = plain(a.TogglePlaying)
	p.actions["stepReplay"] = numbered(func(by int) { a.StepReplay(world.Tick(by)) })
	p.actions["shiftSpeed"] = numbered(a.ShiftSpeed)
	p.actions["saveReplay"] = func(string) {
		saveFile(fmt.Sprintf("slitherbloom-%d.bloom", a.Theatre.Replay.Recording.Score), a.Theatre.File)
	}
	p.actions["shareReplay"] = func(string) { p.share(linkTo("replay", a.Theatre.Entry)) }
	scrubber := root.find("#scrubber")
	scrubber.on("input", func(js.Value) {
		if a.Screen == app.Replay {
			a.Seek(world.Tick(scrubber.Get("valueAsNumber").Int()))
		}
	})
}

func (p *Page) showReplay() {
	p.showHUD()
	t, bar := &p.app.Theatre, p.section()
	action := "replay.play"
	if t.Playing {
		action = "replay.pause"
	}
	bar.find("#toggle-playing").flag("data-playing", t.Playing).attr("aria-label", p.Text(action))
	bar.find("#speed").text(fmt.Sprintf("%g×", p.app.Clock.Speed))
	bar.find("#share-replay").show(t.Entry != "")
	bar.find("#scrubber").attr("max", strconv.Itoa(int(t.Replay.Recording.Ticks)))
}

func (p *Page) followReplay() {
	const sliderSteps = 600
	replay, bar := p.app.Theatre.Replay, p.section()
	tick, ticks := replay.Tick(), replay.Recording.Ticks
	clock := lang.Clock(int(tick/world.Second)) + " / " + lang.Clock(int(ticks/world.Second))
	bar.find("#clock").text(clock)
	scrubber := bar.find("#scrubber").attr("aria-valuetext", clock)
	if scrubber.changes("at", strconv.FormatInt(int64(tick)*sliderSteps/int64(max(1, ticks)), 10)) || p.timeline.replay != replay {
		scrubber.Set("value", int(tick))
	}
	indexing := ""
	if progress := replay.Index.Progress(); progress < 1 {
		indexing = p.Text("replay.indexing", strconv.Itoa(int(100*progress)))
	}
	bar.find("#indexing").text(indexing)
	if drawn := (timeline{replay, len(replay.Index.Lengths)}); drawn != p.timeline {
		p.timeline = drawn
		drawTimeline(bar, replay)
	}
}

// drawTimeline draws the length curve and the kills in a box of CurvePoints−1 by 100.
func drawTimeline(bar *element, replay *netmgr.Replay) {
	index := replay.Index
	highest := max(1, replay.Recording.Score, slices.Max(append([]int{0}, index.Lengths...)))
	var curve, kills strings.Builder
	curve.WriteString("M0 100")
	for x, length := range index.Lengths {
		fmt.Fprintf(&curve, "L%d %d", x, 100-length*94/highest)
	}
	for _, tick := range index.Kills {
		fmt.Fprintf(&kills, "M%.1f 0V100", float64(tick)*(netmgr.CurvePoints-1)/float64(replay.Recording.Ticks))
	}
	bar.find("#curve").attr("d", curve.String()+"V100Z")
	bar.find("#kill-marks").attr("d", kills.String())
}
