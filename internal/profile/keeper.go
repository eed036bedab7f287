package profile

import (
	"errors"
	"fmt"
	"hash/crc32"
)

const profileKey = "slitherbloom.profile"

// ErrUnsaved means that the device refused to store something. The game goes on with what is in memory.
var ErrUnsaved = errors.New("the device's storage is blocked or full")

// Notes is small storage that answers at once and is shared between tabs, such as localStorage.
type Notes interface {
	// Read returns "" for a key that is not there.
	Read(key string) (string, error)
	Write(key, value string) error
}

// Keeper holds the profile, and keeps it stored without undoing what another tab has stored.
type Keeper struct {
	Profile
	notes   Notes
	trouble func(error)
	seen    string // the stored text that Profile was last in step with
	locked  bool   // what is stored must not be overwritten
}

// NewKeeper opens the stored profile, or starts with fresh. It tells trouble of ErrUnsaved, ErrDamaged and ErrNewer.
func NewKeeper(notes Notes, fresh Profile, trouble func(error)) *Keeper {
	k := &Keeper{Profile: fresh, notes: notes, trouble: trouble}
	k.Update(func(*Profile) {})
	return k
}

// Update applies a change to the latest stored profile, and stores the result.
func (k *Keeper) Update(change func(*Profile)) {
	k.refresh()
	change(&k.Profile)
	k.Settings.tidy()
	if text := string(k.Encode()); !k.locked && text != k.seen && k.write(profileKey, text) {
		k.seen = text
	}
}

// Replace switches to an imported profile. The one that it replaces is set aside, since its secret has no other copy.
func (k *Keeper) Replace(imported Profile) {
	k.Update(func(p *Profile) {
		if k.setAside(string(p.Encode())) {
			*p = imported
		}
	})
}

func (k *Keeper) refresh() {
	text, err := k.notes.Read(profileKey)
	if err != nil || text == "" || text == k.seen {
		return
	}
	k.seen = text
	stored, err := Decode([]byte(text))
	switch {
	case err == nil:
		k.Profile, k.locked = stored, false
	case errors.Is(err, ErrNewer):
		k.locked = true // the newer release will want it where it is
		k.trouble(ErrNewer)
	default:
		k.locked = !k.setAside(text)
		k.trouble(ErrDamaged)
	}
}

func (k *Keeper) setAside(text string) bool {
	return k.write(fmt.Sprintf("%s.aside.%08x", profileKey, crc32.ChecksumIEEE([]byte(text))), text)
}

func (k *Keeper) write(key, text string) bool {
	err := k.notes.Write(key, text)
	if err != nil {
		k.trouble(ErrUnsaved)
	}
	return err == nil
}
