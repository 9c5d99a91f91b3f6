package config

// Limits, far above real use, that turn a slip into a quick refusal rather than
// a build that never ends.
const (
	// MaxBoards is the most boards that a site may ask for, over all its series.
	MaxBoards = 100_000

	maxAhead   = 3_700 // days: a little over ten years
	firstYear  = 2000
	lastYear   = 2199
	maxEntries = 500 // series, books, or the members of a list
	maxName    = 64
	maxText    = 10_000
)
