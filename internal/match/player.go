package match

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
)

// PlayerID is a player's public name: the hash of a secret that only their device knows.
type PlayerID [16]byte

// PlayerOf returns the id that belongs to a device's secret.
func PlayerOf(secret string) PlayerID {
	sum := sha256.Sum256([]byte("slitherbloom player " + secret))
	return PlayerID(sum[:])
}

func (p PlayerID) String() string { return hex.EncodeToString(p[:]) }

func seedOf(player PlayerID, number uint64) uint64 {
	sum := sha256.Sum256(binary.LittleEndian.AppendUint64(player[:], number))
	return binary.LittleEndian.Uint64(sum[:])
}
