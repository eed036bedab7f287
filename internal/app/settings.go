package app

import (
	"cmp"
	"encoding/json"
	"slices"

	"slitherbloom/internal/profile"
	"slitherbloom/internal/skin"
)

// Wardrobe is the choice of skin.
type Wardrobe struct {
	Shown skin.Skin // in the preview: the one worn, or a locked one being tried on
}

// Set changes one setting, by its JSON key. A value of the wrong type changes nothing.
func (a *App) Set(name string, value any) {
	change, err := json.Marshal(map[string]any{name: value})
	if err == nil {
		a.change(func(s *profile.Settings) { _ = json.Unmarshal(change, s) })
	}
}

// ToggleMute silences the game, or lets it be heard again.
func (a *App) ToggleMute() { a.change(func(s *profile.Settings) { s.Muted = !s.Muted }) }

func (a *App) change(edit func(*profile.Settings)) {
	a.Keeper.Update(func(p *profile.Profile) { edit(&p.Settings) })
	a.applySettings()
}

func (a *App) applySettings() {
	s := &a.Keeper.Settings
	a.Controls.TouchScheme, a.Controls.KeyScheme = s.Touch, s.Keys
	a.Governor.Choice = cmp.Or(a.pinnedQuality, s.Quality)
	a.Wardrobe.Shown = s.Skin
	a.changed()
}

// TryPreset wears a ready-made skin, or only shows it if it is locked.
func (a *App) TryPreset(i int) {
	if _, locked := a.Keeper.Progress.Lock(i); !locked {
		a.change(func(s *profile.Settings) { s.Skin = skin.Presets[i].Skin })
	}
	a.Wardrobe.Shown = skin.Presets[i].Skin
	a.changed()
}

// ShownPreset returns which preset the preview shows, or −1 for a skin of the player's own making.
func (a *App) ShownPreset() int {
	return slices.IndexFunc(skin.Presets, func(p skin.Preset) bool { return p.Skin == a.Wardrobe.Shown })
}

// NextPreset wears the next unlocked skin, or with a step of −1 the one before.
func (a *App) NextPreset(step int) {
	i := a.ShownPreset()
	for locked := true; locked; _, locked = a.Keeper.Progress.Lock(i) {
		i = (max(i+step, -1) + len(skin.Presets)) % len(skin.Presets)
	}
	a.TryPreset(i)
}

// Build wears a skin of the player's own making, if its pattern is unlocked.
func (a *App) Build(built skin.Skin) {
	if a.Keeper.Progress.HasPattern(built.Pattern) {
		a.change(func(s *profile.Settings) { s.Skin = built })
	}
}

// Import replaces the profile with one exported from another device.
func (a *App) Import(file []byte) {
	imported, err := profile.Decode(file)
	if err != nil {
		a.notify(explain(err))
		return
	}
	a.Keeper.Replace(imported)
	a.applySettings()
	if a.Keeper.Secret == imported.Secret {
		a.notify("profile.imported")
	} else {
		a.notify("notice.unsaved")
	}
}
