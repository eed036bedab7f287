//go:build js

package ui

import (
	"slices"

	"slitherbloom/internal/api"
	"slitherbloom/internal/app"
	"slitherbloom/internal/lang"
)

func (p *Page) wireLeaderboard() {
	a := p.app
	p.actions["board"] = func(board string) { a.ShowBoard(api.Board(board), a.Boards.Period) }
	p.actions["period"] = func(period string) { a.ShowBoard(a.Boards.Board, api.Period(period)) }
	p.actions["more"] = plain(a.ShowMore)
	p.actions["watchEntry"] = numbered(func(i int) {
		if entries := p.entries(); i < len(entries) {
			a.WatchEntry(entries[i].Recording, entries[i].Nickname)
		}
	})
}

func (p *Page) showLeaderboard() {
	b, menu := &p.app.Boards, p.section()
	boards := p.app.BoardNames()
	menu.find("#boards").rows(len(boards), func(i int, tab *element) {
		tab.attr("data-action", "board").attr("data-value", string(boards[i])).pressed(boards[i] == b.Board).text(p.Text("category." + string(boards[i])))
	})
	periods := app.Periods(b.Board)
	menu.find("#periods").rows(len(periods), func(i int, tab *element) {
		tab.attr("data-action", "period").attr("data-value", string(periods[i])).pressed(periods[i] == b.Period).text(p.Text("period." + string(periods[i])))
	})
	p.showEntries(menu.find(".entries"))
	menu.find("#more").show(b.Page.Next != "" || b.Trouble != "" && p.app.Server.Reach != app.Absent)
}

// entries returns the top of the board, and then the player and their neighbours if they are further down.
func (p *Page) entries() []api.Entry {
	page := &p.app.Boards.Page
	entries := slices.Clone(page.Entries)
	for _, near := range page.Around {
		if !slices.ContainsFunc(entries, func(e api.Entry) bool { return e.Player == near.Player }) {
			entries = append(entries, near)
		}
	}
	return entries
}

func (p *Page) showEntries(in *element) {
	b, entries, me := &p.app.Boards, p.entries(), p.app.Keeper.Player().String()
	in.find("ol").rows(len(entries), func(i int, row *element) {
		e := &entries[i]
		row.flag("data-own", e.Player == me).flag("data-apart", i == len(b.Page.Entries) && i > 0 && e.Rank > entries[i-1].Rank+1)
		row.attr("data-rank", lang.Number(e.Rank)).find(".rank").text(lang.Number(e.Rank))
		row.find(".name").text(e.Nickname)
		tag := "#" + e.Player[:min(len(e.Player), api.TagLength)]
		if e.Player == me {
			tag += " · " + p.Text("name.you")
		}
		if !e.Verified {
			tag += " · " + p.Text("board.unverified")
		}
		row.find(".tag").text(tag)
		row.find(".score").text(lang.Number(e.Score))
		row.find("button").numbered(i).show(e.Recording != "").attr("aria-label", p.Text("board.watch", e.Nickname))
	})
	status := ""
	switch {
	case b.Trouble != "":
		status = p.Text(b.Trouble)
	case b.Loading:
		status = p.Text("board.loading")
	case len(entries) == 0:
		status = p.Text("board.empty")
	case p.screen == app.BoardMenu:
		status = p.Count("network.players", b.Page.Total)
	}
	in.find("p").say(status)
}
