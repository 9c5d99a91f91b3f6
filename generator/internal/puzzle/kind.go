package puzzle

import "strings"

// Kind is one sort of puzzle. Each lives in a file of its own.
type Kind interface {
	// Name is the kind's name in files and addresses.
	Name() string
	// Sizes gives the sides of the boards that can be dealt.
	Sizes() (least, most, usual int)
}

// kinds is every kind, in the order in which they are listed to people.
var kinds = []Kind{battleshipSudoku{}, linkedKind{}, battleships{}, sudokuKind{}}

// KindNames lists the kinds, Battleship Sudoku first.
func KindNames() []string {
	names := make([]string, len(kinds))
	for i, kind := range kinds {
		names[i] = kind.Name()
	}
	return names
}

// KindNamed finds a kind, whatever the letter case, and with spaces or
// underscores in place of hyphens.
func KindNamed(name string) (Kind, bool) {
	if kind := kindCalled(name); kind != nil {
		return kind, true
	}
	parts := strings.Fields(strings.NewReplacer("_", " ", "-", " ").Replace(strings.ToLower(name)))
	kind := kindCalled(strings.Join(parts, "-"))
	return kind, kind != nil
}

func kindCalled(name string) Kind {
	for _, kind := range kinds {
		if kind.Name() == name {
			return kind
		}
	}
	return nil
}

// nineByNine gives the sizes of any kind with digits.
type nineByNine struct{}

func (nineByNine) Sizes() (least, most, usual int) { return side, side, side }
