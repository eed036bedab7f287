package match

import "errors"

// Why a recording or a save cannot be read, or cannot be ranked. They arrive wrapped, with details.
var (
	ErrForeign    = errors.New("this is not a Slither Bloom recording")
	ErrNewer      = errors.New("the recording is from a newer release")
	ErrTruncated  = errors.New("the recording is cut short")
	ErrDamaged    = errors.New("the recording is damaged")
	ErrOutdated   = errors.New("the run is from another rules version")
	ErrNotRanked  = errors.New("the run is not ranked")
	ErrNotGenuine = errors.New("the run is not genuine")
)
