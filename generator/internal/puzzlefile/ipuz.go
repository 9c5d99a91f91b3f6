package puzzlefile

import (
	"cmp"
	"encoding/json"
	"html"
	"path"
	"regexp"
	"slices"
	"strings"

	"fleetpress/generator/internal/lists"
)

// ipuz is the fields of an ipuz sudoku that bear on the puzzle.
type ipuz struct {
	Kind                 []string
	Title, Author, Notes scalar
	Empty, Charset       scalar
	Boxes                *bool
	Puzzle, Solution     [][]ipuzSquare
	Zones, Cages         []ipuzGroup
}

// ipuzGroup is a zone or a cage. Its places are pairs of a column and a row: a list of
// them, the corners of a rectangle, or the ends of a line.
type ipuzGroup struct {
	Cells      [][2]int
	Rect, Line []int
	Value      scalar
	Operator   string
}

// ipuzSquare is written bare, or as an object with a style.
type ipuzSquare struct{ Cell scalar }

func (s *ipuzSquare) UnmarshalJSON(value []byte) error {
	if value[0] != '{' {
		return s.Cell.UnmarshalJSON(value)
	}
	var styled struct{ Given, Cell, Value scalar }
	err := json.Unmarshal(value, &styled)
	s.Cell = cmp.Or(styled.Given, styled.Value, styled.Cell)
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
	if err := checkIpuzRules(object); err != nil {
		return record{}, err
	}
	v.solution = solutionOf(lists.Map(slices.Concat(file.Solution...), func(s ipuzSquare) scalar { return s.Cell }))
	for _, read := range []func(*variant) error{file.readGivens, file.readZones, file.readCages} {
		if err := read(&v); err != nil {
			return record{}, err
		}
	}
	rec, err := v.record()
	rec.credits = Credits{withoutHTML(file.Title), withoutHTML(file.Author), withoutHTML(file.Notes)}
	return rec, err
}

var (
	breakingTag = regexp.MustCompile(`(?i)</?(br|p|div|li)\b[^<>]*>`)
	anyTag      = regexp.MustCompile(`</?[A-Za-z][^<>]*>`)
)

func withoutHTML(text scalar) string {
	return html.UnescapeString(anyTag.ReplaceAllString(breakingTag.ReplaceAllString(string(text), " "), ""))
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
	return nil
}

func (f *ipuz) readGivens(v *variant) error {
	if v.side == 0 {
		return damaged(ipuzForm, "it has no `puzzle`")
	}
	if err := checkSide(v.side); err != nil {
		return err
	}
	if charset := string(f.Charset); charset != "" && charset != "123456789"[:v.side] && charset != "123456789" {
		return lacking("the charset " + string(f.Charset))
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
		if slices.ContainsFunc(group.Cells, func(cell [2]int) bool { return cell[0] == 0 || cell[1] == 0 }) ||
			slices.Contains(group.Rect, 0) || slices.Contains(group.Line, 0) {
			return 0
		}
	}
	return 1
}

func (g ipuzGroup) squares(origin, side int) (squares []int, err error) {
	inRect, rectIsSound := between(g.Rect, side)
	inLine, lineIsSound := between(g.Line, side)
	inLine = slices.DeleteFunc(inLine, func(cell [2]int) bool {
		return (cell[0]-g.Line[0])*(g.Line[3]-g.Line[1]) != (cell[1]-g.Line[1])*(g.Line[2]-g.Line[0])
	})
	cells := slices.Concat(g.Cells, inRect, inLine)
	if !rectIsSound || !lineIsSound || len(cells) == 0 {
		return nil, damaged(ipuzForm, "a cage or a zone has no `cells`, `rect` or `line` within the grid")
	}
	for _, cell := range cells {
		col, row := cell[0]-origin, cell[1]-origin
		if min(col, row) < 0 || max(col, row) >= side {
			return nil, damaged(ipuzForm, "a cage or a zone leaves the grid")
		}
		squares = append(squares, row*side+col)
	}
	slices.Sort(squares)
	return slices.Compact(squares), nil
}

// between lists the places of the rectangle that has two corners, if any are given.
func between(corners []int, side int) (cells [][2]int, sound bool) {
	if len(corners) != 4 || slices.Min(corners) < 0 || slices.Max(corners) > side {
		return nil, len(corners) == 0
	}
	for col := min(corners[0], corners[2]); col <= max(corners[0], corners[2]); col++ {
		for row := min(corners[1], corners[3]); row <= max(corners[1], corners[3]); row++ {
			cells = append(cells, [2]int{col, row})
		}
	}
	return cells, true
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
