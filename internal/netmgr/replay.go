package netmgr

import (
	"slitherbloom/internal/match"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

// Replay is a recording being watched. It can be moved to any tick.
type Replay struct {
	alone
	Recording *match.Recording
	Index     *Index

	playback *match.Playback
	target   world.Tick // where a seek is going; behind the playback when there is none
	err      error
}

// NewReplay returns a replay at its start. Known keyframes let it reach their ticks before the index has.
func NewReplay(r *match.Recording, nickname string, known []match.Keyframe) *Replay {
	h := &r.Header
	identities := match.Identities(h.Roster, h.Seed, view.Identity{Nickname: nickname, Skin: h.Skin})
	return &Replay{
		alone:     alone{view.Observer{Identities: identities, Seat: h.Seat()}},
		Recording: r, Index: newIndex(r, known), playback: match.NewPlayback(r),
	}
}

// Tick returns where the replay is, or is on its way to.
func (r *Replay) Tick() world.Tick { return max(r.target, r.playback.World().Tick()) }

// Seeking reports whether the replay has yet to reach the tick asked for.
func (r *Replay) Seeking() bool { return r.err == nil && r.target > r.playback.World().Tick() }

// Done reports whether the replay can go no further.
func (r *Replay) Done() bool { return r.err != nil || r.playback.Done() }

// Err returns the damage that stopped the replay, if any.
func (r *Replay) Err() error { return r.err }

// Seek sets off for a tick. Work takes it there.
func (r *Replay) Seek(tick world.Tick) {
	r.target, r.err = max(0, min(tick, r.Recording.Ticks)), nil
	r.shortcut()
}

// shortcut jumps to the last keyframe before the target, unless the playback is nearer already.
func (r *Replay) shortcut() {
	now, keyframe := r.playback.World().Tick(), r.Index.before(r.target)
	if now > r.target || keyframe.Tick > now {
		r.err = r.playback.Jump(keyframe)
	}
}

// Work does one frame's share of seeking and of indexing. The shares count snakes' steps, so a crowded arena takes fewer ticks.
func (r *Replay) Work() {
	const seekShare, indexShare = 25_000, 8_000
	seats := len(r.Recording.Header.Roster)
	if r.Seeking() {
		r.shortcut()
	}
	for range seekShare/seats + 1 {
		if !r.Seeking() {
			break
		}
		_, r.err = r.playback.Step()
	}
	r.Index.extend(indexShare/seats + 1)
}

// Step implements Session. The recording has all the inputs.
func (r *Replay) Step(world.Input) []view.Event {
	if r.Done() || r.Seeking() {
		return nil
	}
	r.observer.Remember(r.playback.World())
	var events []world.Event
	events, r.err = r.playback.Step()
	return r.observer.Witness(r.playback.World(), events)
}

// Look implements Session.
func (r *Replay) Look(window world.Box) *view.View {
	return r.observer.Look(r.playback.World(), window)
}
