package app

import (
	"errors"
	"slices"
	"strings"
	"time"

	"slitherbloom/internal/api"
	"slitherbloom/internal/match"
	"slitherbloom/internal/netmgr"
	"slitherbloom/internal/profile"
)

const (
	firstRetry   = 2 * time.Second
	longestRetry = 5 * time.Minute
)

// Outbox sends the runs that are waiting, one at a time. They wait in the library, so they outlast the page.
type Outbox struct {
	Checking *profile.Run // the one that the server has now

	failures int
	retryAt  time.Duration
}

// Submit puts a run in the outbox under a nickname, which is remembered.
func (a *App) Submit(run *profile.Run, nickname string) {
	if run == nil || !run.Ranked || run.Post.Status == profile.Waiting || run.Post.Status == profile.Ranked {
		return
	}
	a.guardResult() // the form makes way, and a double click would land on whatever takes its place
	run.Post = profile.Post{Status: profile.Waiting}
	if strings.TrimSpace(nickname) == "" {
		a.refuse(run, api.NicknameEmpty)
		return
	}
	a.adopt(nickname)
	run.Post.Nickname = nickname
	a.Library.Update(run)
	a.Reconnected()
}

// adopt remembers a nickname, and gives it to the runs that are waiting, or that were refused for another.
func (a *App) adopt(nickname string) {
	a.Keeper.Update(func(p *profile.Profile) { p.Nickname = nickname })
	for _, run := range a.Library.Runs {
		if run.Secret == a.Keeper.Secret && (run.Post.Status == profile.Waiting || AboutNickname(run.Post.Refusal)) {
			run.Post = profile.Post{Status: profile.Waiting, Nickname: nickname}
			a.Library.Update(run)
		}
	}
	a.changed()
}

// AboutNickname reports whether another nickname would overcome a refusal.
func AboutNickname(code api.Code) bool { return strings.HasPrefix(string(code), "nickname_") }

// Reconnected tells the app that the network may be back, so that nothing need wait out its back-off.
func (a *App) Reconnected() {
	a.Outbox.failures, a.Outbox.retryAt = 0, 0
	if a.Server.Reach != Reachable {
		a.greetServer()
	}
}

func (a *App) sendScores() {
	o := &a.Outbox
	// Never in play: preparing an hour's recording would drop a frame.
	if o.Checking != nil || a.now < o.retryAt || a.Server.Reach == Absent || a.Screen == Playing && a.View.Focus.Alive {
		return
	}
	i := slices.IndexFunc(a.Library.Runs, func(r *profile.Run) bool { return r.Post.Status == profile.Waiting })
	if i < 0 {
		return
	}
	run := a.Library.Runs[i]
	o.Checking = run
	s := api.Submission{Nickname: run.Post.Nickname}
	settle := func(receipt api.Receipt, err error) { a.settle(run, s.Nickname, receipt, err) }
	a.changed()
	a.Library.Recording(run, func(data []byte, err error) {
		if err != nil {
			settle(api.Receipt{}, err)
			return
		}
		recording, err := match.Parse(data)
		if err != nil {
			settle(api.Receipt{}, &api.Error{Code: api.RecordingDamaged})
			return
		}
		s.Recording, s.Score = recording.Ranked()
		a.board.Submit(run.Secret, s, settle)
	})
}

func (a *App) settle(run *profile.Run, sentAs string, receipt api.Receipt, err error) {
	o := &a.Outbox
	o.Checking = nil
	refusal, final := errors.AsType[*api.Error](err)
	switch {
	case run.Post.Status == profile.Waiting && run.Post.Nickname != sentAs:
		// The nickname has changed meanwhile, so it goes again under the new one.
	case err == nil:
		if run.Post.Nickname == a.Keeper.Nickname {
			a.Keeper.Update(func(p *profile.Profile) { p.Nickname = receipt.Nickname })
		}
		run.Post = profile.Post{Status: profile.Ranked, Nickname: receipt.Nickname, Standings: receipt.Standings}
		a.Library.Update(run)
		a.Reconnected()
		if a.Screen == Results {
			a.showRunsBoard()
		}
	case final:
		a.refuse(run, refusal.Code)
	default:
		// Half of the wait is random, so that a classroom does not come back all at once.
		wait := min(longestRetry, firstRetry<<min(o.failures, 10))
		wait = wait/2 + time.Duration(a.random()%uint64(wait/2))
		if later, is := errors.AsType[*netmgr.LaterError](err); is {
			wait = max(wait, min(later.After, time.Hour))
		}
		o.failures, o.retryAt = o.failures+1, a.now+wait
	}
	a.changed()
}

func (a *App) refuse(run *profile.Run, code api.Code) {
	run.Post.Status, run.Post.Refusal = profile.Refused, code
	a.Library.Update(run)
	if AboutNickname(code) && run.Post.Nickname == a.Keeper.Nickname {
		a.Keeper.Update(func(p *profile.Profile) { p.Nickname = "" })
	}
	a.changed()
}
