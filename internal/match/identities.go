package match

import (
	"slitherbloom/internal/botai"
	"slitherbloom/internal/skin"
	"slitherbloom/internal/view"
	"slitherbloom/internal/world"
)

// Identities returns how each seat of a roster appears. The seed varies the bots' names and skins between arenas.
func Identities(roster []botai.Kind, seed uint64, person view.Identity) []view.Identity {
	identities := make([]view.Identity, len(roster))
	for seat, driver := range roster {
		identities[seat] = person
		if driver != Person {
			identities[seat] = BotIdentity(world.Seat(seat), driver, seed, person.Skin)
		}
	}
	return identities
}

// BotIdentity returns how one bot appears, in a skin that is not taken for own.
func BotIdentity(seat world.Seat, driver botai.Kind, seed uint64, own skin.Skin) view.Identity {
	n := int(seed%251) + int(seat)
	return view.Identity{Bot: true, BotName: uint16(n), Personality: driver.String(), Skin: skin.ForBot(n, own)}
}
