package profile

import (
	"cmp"
	"errors"
	"slices"
	"strings"
)

// Shelf is large storage that answers later, such as IndexedDB. Requests take effect in the order made.
type Shelf interface {
	// Load returns every entry whose key begins with prefix.
	Load(prefix string, done func(map[string][]byte, error))
	// Store removes the entries under each prefix in remove, then puts the others: all of it, or none.
	Store(remove []string, put map[string][]byte, done func(error))
}

// Each of these is followed by a run's id.
const (
	runKey       = "run/"       // a finished Run
	recordingKey = "recording/" // its .bloom file
	saveKey      = "save/"      // a Run in progress
	piecesKey    = "pieces/"    // its match.Save
	asideKey     = "aside/"     // before the key of something damaged
)

// How many finished runs are kept: the latest, the best of each category, and all that wait to be sent.
const (
	keptRecent = 20
	keptBest   = 3
)

// Library holds the device's finished runs and saves.
type Library struct {
	Runs  []*Run // newest first
	Saves []*Run // likewise

	shelf   Shelf
	trouble func(error)
	unsaved map[string][]byte // recordings that are not safely on the shelf, by id
}

// NewLibrary returns a library that is empty until Refresh. It tells trouble of ErrUnsaved, ErrDamaged and ErrNewer.
func NewLibrary(shelf Shelf, trouble func(error)) *Library {
	return &Library{shelf: shelf, trouble: trouble, unsaved: map[string][]byte{}}
}

// Refresh adds what the shelf holds, which another tab may have changed.
func (l *Library) Refresh(done func()) {
	l.load(runKey, func(stored []*Run) {
		for _, run := range stored {
			if !slices.ContainsFunc(l.Runs, run.is) {
				l.Runs = append(l.Runs, run)
			}
		}
		slices.SortFunc(l.Runs, newestFirst)
	})
	l.load(saveKey, func(stored []*Run) {
		l.Saves = slices.SortedFunc(slices.Values(stored), newestFirst)
		done()
	})
}

func (r *Run) is(other *Run) bool { return r.ID == other.ID }

func newestFirst(a, b *Run) int { return cmp.Or(cmp.Compare(b.At, a.At), cmp.Compare(a.ID, b.ID)) }

func (l *Library) load(prefix string, done func([]*Run)) {
	l.shelf.Load(prefix, func(entries map[string][]byte, err error) {
		l.stored(err)
		var runs []*Run
		for key, data := range entries {
			run, err := decodeRun(strings.TrimPrefix(key, prefix), data)
			if err != nil {
				l.setAside(key, data, err)
				continue
			}
			runs = append(runs, run)
		}
		done(runs)
	})
}

// setAside moves a damaged entry out of the way, and leaves a newer one for the release that can read it.
func (l *Library) setAside(key string, data []byte, cause error) {
	l.trouble(cause)
	if !errors.Is(cause, ErrNewer) {
		l.shelf.Store([]string{key}, map[string][]byte{asideKey + key: data}, l.stored)
	}
}

func (l *Library) stored(err error) {
	if err != nil {
		l.trouble(ErrUnsaved)
	}
}

// Finish turns a run's save into a finished run, in one step.
func (l *Library) Finish(run *Run, recording []byte) {
	l.Saves = slices.DeleteFunc(l.Saves, run.is)
	l.Runs = slices.Insert(slices.DeleteFunc(l.Runs, run.is), 0, run)
	l.unsaved[run.ID] = recording
	remove := append(l.prune(), run.saveKeys()...)
	l.shelf.Store(remove, map[string][]byte{runKey + run.ID: run.encode(), recordingKey + run.ID: recording}, func(err error) {
		if l.stored(err); err == nil {
			delete(l.unsaved, run.ID)
		}
	})
}

// prune forgets the runs that are not worth their space, and returns their keys.
func (l *Library) prune() (keys []string) {
	all := slices.Clone(l.Runs)
	l.Runs = l.Runs[:0]
	for i, run := range all {
		better := 0
		for k, other := range all {
			if other.Category == run.Category && cmp.Or(cmp.Compare(other.Tally.Score, run.Tally.Score), i-k) > 0 {
				better++
			}
		}
		if i < keptRecent || better < keptBest || run.Post.Status == Waiting {
			l.Runs = append(l.Runs, run)
			continue
		}
		keys = append(keys, runKey+run.ID, recordingKey+run.ID)
		delete(l.unsaved, run.ID)
	}
	return keys
}

// Update stores a change to a finished run.
func (l *Library) Update(run *Run) {
	put := map[string][]byte{runKey + run.ID: run.encode()}
	if recording, found := l.unsaved[run.ID]; found {
		put[recordingKey+run.ID] = recording
	}
	l.shelf.Store(nil, put, l.stored)
}

// Recording fetches a finished run's .bloom file, which is empty if it is gone.
func (l *Library) Recording(run *Run, done func([]byte, error)) {
	if recording, found := l.unsaved[run.ID]; found {
		done(recording, nil)
		return
	}
	l.shelf.Load(recordingKey+run.ID, func(entries map[string][]byte, err error) {
		done(entries[recordingKey+run.ID], err)
	})
}
