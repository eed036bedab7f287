package profile

import (
	"errors"
	"fmt"

	"slitherbloom/internal/match"
)

// ErrGone means that a save is not there any more: another tab has finished it.
var ErrGone = errors.New("the save is gone")

// Saver keeps one run in progress on the shelf, writing each finished part of it once.
type Saver struct {
	library *Library
	run     *Run
	parts   int // that are known to be on the shelf
}

// Saver returns a saver whose first save writes everything. Take a new one whenever
// the run resumes, since another tab may have continued or finished it meanwhile.
func (l *Library) Saver(run *Run) *Saver { return &Saver{library: l, run: run} }

func stateKey(run *Run) string { return piecesKey + run.ID + "/state" }

func partKey(run *Run, i int) string { return fmt.Sprintf("%s%s/%d", piecesKey, run.ID, i) }

// Save stores the run as it stands, and calls done whether or not it could.
func (s *Saver) Save(save match.Save, done func()) {
	put := map[string][]byte{saveKey + s.run.ID: s.run.encode(), stateKey(s.run): save.State}
	for i := s.parts; i < len(save.Parts); i++ {
		put[partKey(s.run, i)] = save.Parts[i]
	}
	var remove []string
	if s.parts == 0 {
		remove = []string{piecesKey + s.run.ID}
	}
	s.library.shelf.Store(remove, put, func(err error) {
		if s.library.stored(err); err == nil {
			s.parts = len(save.Parts)
		}
		done()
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
