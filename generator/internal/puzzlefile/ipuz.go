package puzzlefile

import (
	"cmp"
	"encoding/json"
	"path"
	"slices"
	"strings"
)

// ipuz is the fields of an ipuz sudoku that bear on the puzzle.
type ipuz struct {
	Kind                 []string
	Title, Author, Notes scalar
	Empty                scalar
	Boxes                *bool
	Puzzle               [][]ipuzSquare
	Zones, Cages         []ipuzGroup
	Comparisons          any
}

// ipuzGroup is a zone or a cage. Its cells are pairs of a column and a row.
type ipuzGroup struct {
	Cells    [][2]int
	Value    scalar
	Operator string
}

// ipuzSquare is written bare, or as an object with a style.
type ipuzSquare struct{ Cell scalar }

func (s *ipuzSquare) UnmarshalJSON(value []byte) error {
	if value[0] != '{' {
		return s.Cell.UnmarshalJSON(value)
	}
	var styled struct{ Cell, Value scalar }
	err := json.Unmarshal(value, &styled)
	s.Cell = cmp.Or(styled.Value, styled.Cell)
	return err
}

const ipuzForm = "ipuz file"

func parseIpuz(object []byte) (record, error) {
	var file ipuz
	malformed := json.Unmarshal(object, &file)
	v := variant{side: len(file.Puzzle)}
	// The kind comes first, since a crossword's fields are not a sudoku's.
	if err := file.readKinds(&v); err != nil {
		return record{}, err
	}
	if malformed != nil {
		return record{}, damaged(ipuzForm, malformed)
	}
	for _, read := range []func(*variant) error{file.readGivens, file.readZones, file.readCages} {
		if err := read(&v); err != nil {
			return record{}, err
		}
	}
	rec, err := v.record()
	rec.credits = Credits{string(file.Title), string(file.Author), string(file.Notes)}
	return rec, err
}

func (f *ipuz) readKinds(v *variant) error {
	for _, address := range f.Kind {
		address, _, _ = strings.Cut(address, "#")
		switch name := path.Base(address); name {
		case "sudoku", "killersudoku", "jigsawsudoku":
		case "diagonalsudoku":
			v.diagonals = 2
		default:
			return lacking(name)
		}
	}
	if isSet(f.Comparisons) {
		return lacking("comparisons")
	}
	return nil
}

func (f *ipuz) readGivens(v *variant) error {
	if v.side == 0 {
		return damaged(ipuzForm, "it has no `puzzle`")
	}
	if err := checkSide(v.side); err != nil {
		return err
	}
	for _, row := range f.Puzzle {
		if len(row) != v.side {
			return damaged(ipuzForm, "its `puzzle` is not square")
		}
		for _, square := range row {
			digit := square.Cell.number()
			if square.Cell == "" || square.Cell == "." || square.Cell == f.Empty {
				digit = 0
			}
			letter, err := given(digit, v.side)
			if err != nil {
				return err
			}
			v.givens += letter
		}
	}
	return nil
}

// origin is where places count from. Programs disagree, so any 0 settles it.
func (f *ipuz) origin() int {
	for _, group := range slices.Concat(f.Zones, f.Cages) {
		if slices.ContainsFunc(group.Cells, func(cell [2]int) bool { return cell[0] == 0 || cell[1] == 0 }) {
			return 0
		}
	}
	return 1
}

func (g ipuzGroup) squares(origin, side int) (squares []int, err error) {
	for _, cell := range g.Cells {
		col, row := cell[0]-origin, cell[1]-origin
		if min(col, row) < 0 || max(col, row) >= side {
			return nil, damaged(ipuzForm, "a cage or a zone leaves the grid")
		}
		squares = append(squares, row*side+col)
	}
	slices.Sort(squares)
	return squares, nil
}

func (f *ipuz) readZones(v *variant) error {
	var falling, rising []int
	for i := range v.side {
		falling, rising = append(falling, i*(v.side+1)), append(rising, (i+1)*(v.side-1))
	}
	regions, origin := make([]int, v.side*v.side), f.origin()
	diagonals, covered := map[int]bool{}, 0
	for i, zone := range f.Zones {
		squares, err := zone.squares(origin, v.side)
		if err != nil {
			return err
		}
		if slices.Equal(squares, falling) || slices.Equal(squares, rising) {
			diagonals[squares[0]] = true
			continue
		}
		for _, square := range squares {
			regions[square] = i + 1
		}
		covered += len(squares)
	}
	v.diagonals = max(v.diagonals, len(diagonals))
	isWhole := covered == len(regions) && !slices.Contains(regions, 0)
	switch {
	case covered == 0 && f.Boxes != nil && !*f.Boxes:
		return lacking("a grid with no boxes")
	case covered == 0:
	case !isWhole || f.Boxes != nil && *f.Boxes && lettered(regions) != lettered(usualBoxes(v.side)):
		return lacking("extra zones")
	default:
		v.regions = regions
	}
	return nil
}

func (f *ipuz) readCages(v *variant) error {
	origin := f.origin()
	for _, group := range f.Cages {
		squares, err := group.squares(origin, v.side)
		switch {
		case err != nil:
			return err
		case group.Operator != "" && group.Operator != "+":
			return lacking("cages with the operator " + group.Operator)
		case group.Value.number() < 1:
			return lacking("a cage without a sum")
		}
		v.cages = append(v.cages, cage{Sum: group.Value.number(), Squares: squares})
	}
	return nil
}
