package profile

import (
	"errors"
	"fmt"
	"slices"

	"slitherbloom/internal/match"
)

// ErrGone means that a save is not there any more: another tab has taken it over or finished it.
var ErrGone = errors.New("the save is gone")

// Saver keeps one run in progress on the shelf, writing each finished part of it once.
type Saver struct {
	library *Library
	run     *Run
	parts   int // that are known to be on the shelf
}

// Saver returns a saver whose first save writes everything. Take a new one whenever
// the run resumes, since another tab may have taken its save over meanwhile.
func (l *Library) Saver(run *Run) *Saver { return &Saver{library: l, run: run} }

// TakeOver returns a save's record under an id that is new to the device, which its next save moves it to.
// A tab that still has the run open keeps the old id, so neither can overwrite what the other goes on to do.
func (l *Library) TakeOver(save *Run, id uint64) *Run {
	l.Saves = slices.DeleteFunc(l.Saves, save.is)
	run := *save
	run.ID, run.former = runID(id), save.ID
	return &run
}

// saveKeys returns the prefixes of everything that is stored about a run in progress.
func (r *Run) saveKeys() []string {
	keys := []string{saveKey + r.ID, piecesKey + r.ID}
	if r.former != "" {
		keys = append(keys, saveKey+r.former, piecesKey+r.former)
	}
	return keys
}

func stateKey(run *Run) string { return piecesKey + run.ID + "/state" }

func partKey(run *Run, i int) string { return fmt.Sprintf("%s%s/%d", piecesKey, run.ID, i) }

// Save stores the run as it stands, and tells done whether it could.
func (s *Saver) Save(save match.Save, done func(stored bool)) {
	put := map[string][]byte{saveKey + s.run.ID: s.run.encode(), stateKey(s.run): save.State}
	for i := s.parts; i < len(save.Parts); i++ {
		put[partKey(s.run, i)] = save.Parts[i]
	}
	var remove []string
	if s.parts == 0 {
		remove = s.run.saveKeys()
	}
	s.library.shelf.Store(remove, put, func(err error) {
		if s.library.stored(err); err == nil {
			s.parts, s.run.former = len(save.Parts), ""
		}
		done(err == nil)
	})
}

// Resume loads a save. One that is damaged is set aside.
func (l *Library) Resume(run *Run, done func(*match.Run, error)) {
	l.shelf.Load(piecesKey+run.ID, func(pieces map[string][]byte, err error) {
		if err == nil && len(pieces) == 0 {
			err = ErrGone
		}
		if err != nil {
			done(nil, err)
			return
		}
		save := match.Save{State: pieces[stateKey(run)]}
		for i := range len(pieces) - 1 {
			save.Parts = append(save.Parts, pieces[partKey(run, i)])
		}
		resumed, err := match.Resume(save)
		if errors.Is(err, match.ErrNewer) {
			l.setAside(saveKey+run.ID, run.encode(), ErrNewer)
		} else if err != nil {
			l.setAside(saveKey+run.ID, run.encode(), ErrDamaged)
		}
		done(resumed, err)
	})
}
