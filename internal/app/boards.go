package app

import (
	"slices"
	"time"

	"slitherbloom/internal/api"
)

const (
	resultRows = 5
	menuRows   = 25
)

// Yesterday is the period of the daily challenge that has closed, whose recordings can be watched.
const Yesterday api.Period = "yesterday"

// Boards is the stretch of the leaderboard that is on show.
type Boards struct {
	Board   api.Board
	Period  api.Period
	Page    api.Page // with the entries of every page so far
	Loading bool
	Trouble string // a key for translation

	request int // answers to earlier ones are dropped
}

// Periods returns the periods that a board has.
func Periods(board api.Board) []api.Period {
	if board == api.Daily {
		return []api.Period{api.Today, Yesterday}
	}
	return []api.Period{api.AllTime, api.Week, api.Today}
}

func (a *App) openBoards() {
	board := api.Board(a.Keeper.Settings.Difficulty)
	if a.base() == Results && (a.Result.Run.Ranked || a.Online()) {
		board = api.Board(a.Result.Run.Category)
	} else if board != api.Easy && board != api.Hard {
		board = api.Normal
	}
	a.ShowBoard(board, a.Boards.Period)
}

func (a *App) showRunsBoard() {
	if run := a.Result.Run; run != nil && run.Ranked && a.Server.Reach != Absent {
		a.ShowBoard(api.Board(run.Category), "")
	}
}

// ShowBoard fetches the top of a board, for the period if it has it.
func (a *App) ShowBoard(board api.Board, period api.Period) {
	if !slices.Contains(Periods(board), period) {
		period = Periods(board)[0]
	}
	a.Boards = Boards{Board: board, Period: period, request: a.Boards.request}
	a.fetchBoard()
}

// ShowMore fetches the next page of the board on show.
func (a *App) ShowMore() {
	if !a.Boards.Loading {
		a.fetchBoard()
	}
}

func (a *App) fetchBoard() {
	b := &a.Boards
	q := api.Query{Board: b.Board, Period: b.Period, After: b.Page.Next, Limit: menuRows, Player: a.Keeper.Player().String()}
	if a.Screen == Results {
		q.Limit = resultRows
	}
	if b.Period == Yesterday {
		q.Period, q.Day = api.Today, time.Unix(int64(a.today()-1)*int64(day.Seconds()), 0).UTC().Format(time.DateOnly)
	}
	b.Loading, b.Trouble = true, ""
	b.request++
	request := b.request
	a.changed()
	a.board.Page(q, func(page api.Page, err error) {
		if request != b.request {
			return
		}
		if b.Loading = false; err != nil {
			b.Trouble = explain(err)
		} else {
			page.Entries = append(b.Page.Entries, page.Entries...)
			b.Page = page
		}
		a.changed()
	})
}

// BoardNames returns the boards that the server has.
func (a *App) BoardNames() []api.Board {
	boards := []api.Board{api.Easy, api.Normal, api.Hard, api.Daily}
	if a.Server.Health.Rooms {
		boards = append(boards, api.Online)
	}
	return boards
}
