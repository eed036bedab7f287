//go:build js

package ui

import (
	"fmt"

	"slitherbloom/internal/lang"
)

func (p *Page) showPractice() {
	p.showChoices()
	s, menu := &p.app.Keeper.Settings, p.section()
	menu.find("#speed-shown").text(fmt.Sprintf("%g×", s.PracticeSpeed))
	menu.find("#bots-shown").text(lang.Number(s.PracticeBots))
	menu.find("#length-shown").text(lang.Number(s.PracticeLength))
}
