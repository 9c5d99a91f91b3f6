package grid

import (
	"fmt"
	"strings"
)

// Level is the lowest tier of techniques that finishes a board. The zero Level
// means that the board has not been graded.
type Level uint8

// The levels, in rising order.
const (
	Easy Level = iota + 1
	Medium
	Hard
	Expert
	// Beyond is a board with one answer that no tier finishes.
	Beyond
)

// Levels lists the levels that boards are dealt at.
var Levels = [...]Level{Easy, Medium, Hard, Expert}

var levelNames = [...]string{"", "easy", "medium", "hard", "expert", "beyond"}

// String returns the level's name in files and addresses.
func (l Level) String() string { return levelNames[l] }

// ParseLevel reads a level's name in any letter case.
func ParseLevel(name string) (Level, bool) {
	for l := Easy; l <= Beyond; l++ {
		if strings.EqualFold(strings.TrimSpace(name), l.String()) {
			return l, true
		}
	}
	return 0, false
}

// MarshalText writes the level's name.
func (l Level) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads the level's name.
func (l *Level) UnmarshalText(text []byte) error {
	level, ok := ParseLevel(string(text))
	if !ok {
		return fmt.Errorf("%q is not a level: use easy, medium, hard or expert", text)
	}
	*l = level
	return nil
}
