package site

import (
	"fmt"
	"html/template"
	"slices"
	"strings"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/site/leveltable"
	"fleetpress/generator/internal/site/links"
)

// Kind is a kind of puzzle that the site uses, at one size.
type Kind struct {
	Name    string // "battleship-sudoku"
	Size    int    // squares along a side
	Title   string
	Summary string
	Rules   []string
	Path    string // of its rules page; "" if that is switched off
	// Those in Site.Kinds, which are each kind at the first size in use, also have
	// all the kind's series, and the kind at each size in use.
	Series []*Series
	Sizes  []*Kind
}

// kindIn returns a kind at a size, and notes that the series uses it.
func (s *Site) kindIn(series *Series, name string, size int) *Kind {
	at := slices.IndexFunc(s.Kinds, func(k *Kind) bool { return k.Name == name })
	if at < 0 {
		first := s.newKind(name, size)
		at, s.Kinds, first.Sizes = len(s.Kinds), append(s.Kinds, first), []*Kind{first}
	}
	kind := s.Kinds[at]
	if !slices.Contains(kind.Series, series) {
		kind.Series = append(kind.Series, series)
	}
	if at = slices.IndexFunc(kind.Sizes, func(k *Kind) bool { return k.Size == size }); at < 0 {
		at, kind.Sizes = len(kind.Sizes), append(kind.Sizes, s.newKind(name, size))
	}
	return kind.Sizes[at]
}

func (s *Site) newKind(name string, size int) *Kind {
	table, key := s.in.Catalog.Words.For(name, size), "kinds."+name
	return &Kind{
		Name: name, Size: size, Title: table.Say(key + ".name"), Summary: table.Say(key + ".summary"),
		Rules: strings.Split(strings.TrimSpace(table.Say(key+".rules")), "\n"),
	}
}

// Varieties is the kind's sizes, less those that have the title and rules of an earlier one.
func (k *Kind) Varieties() []*Kind { return lists.Distinct(k.Sizes, (*Kind).wording) }

func (k *Kind) wording() string { return k.Title + "\n" + strings.Join(k.Rules, "\n") }

// Featured is a board of the kind at this size to show, or nil.
func (k *Kind) Featured(s *Site) *Board {
	if series := s.firstSeries(func(series *Series) bool { return series.Featured != nil && series.Featured.Kind == k }); series != nil {
		return series.Featured
	}
	return nil
}

// LevelTable measures the boards of a kind that are online.
func (s *Site) LevelTable(kind *Kind) leveltable.Table {
	var boards []*catalog.Board
	for _, series := range s.Series {
		for _, b := range series.boards {
			if b.Kind.Title == kind.Title && slices.Equal(b.Kind.Rules, kind.Rules) {
				boards = append(boards, b.board)
			}
		}
	}
	return leveltable.Measure(boards, s.in.Catalog.Words)
}

// Figure is a drawn position with its explanation.
type Figure struct {
	Title, Caption string
	SVG            template.HTML
	// Practice is the address of the technique's lesson, or "".
	Practice string
}

// Example is a board worked through. It is none of the site's own, so it gives no answer away.
type Example struct {
	Board, Fleet, Solution template.HTML
	Steps                  []Figure
}

func newFigure(f figure.Figure) Figure {
	return Figure{Title: f.Title, Caption: f.Caption, SVG: template.HTML(figure.Numbered(f.Drawing).InlineSVG(f.Title))}
}

// Kind finds a kind that the site uses.
func (s *Site) Kind(name string) (*Kind, error) {
	var names []string
	for _, kind := range s.Kinds {
		if kind.Name == links.Fold(name) {
			return kind, nil
		}
		names = append(names, kind.Name)
	}
	return nil, contentError(fmt.Errorf("no series that is online has the kind `%s`: %s", name, problem.Suggest(name, names)))
}

// Example returns the worked example of a kind.
func (s *Site) Example(kind *Kind) (*Example, error) {
	p, figures, err := s.example(kind)
	if err != nil {
		return nil, err
	}
	example := &Example{
		Board:    template.HTML(figure.Board(p).InlineSVG(s.say("site.example.board"))),
		Solution: template.HTML(figure.Solved(p).InlineSVG(s.say("site.example.solution"))),
		Fleet:    s.fleetSVG(p),
	}
	for _, figure := range figures {
		example.Steps = append(example.Steps, newFigure(figure))
	}
	return example, nil
}

// example takes the symbols of the kind's first board, if it has one yet.
func (s *Site) example(kind *Kind) (*puzzle.Puzzle, []figure.Figure, error) {
	for _, series := range s.Series {
		if at := slices.IndexFunc(series.boards, func(b *Board) bool { return b.Kind == kind }); at >= 0 {
			return figure.ExampleLike(series.boards[at].board.Puzzle, s.in.Catalog.Words)
		}
	}
	return figure.Example(kind.Name, kind.Size, s.in.Catalog.Words)
}

// Technique is the site's Technique, with a link from this page to its lesson.
func (p *Page) Technique(name string) (Figure, error) {
	figure, err := p.Site.Technique(name)
	if lesson := p.Site.Lesson(name); lesson != nil {
		figure.Practice = p.Link(lesson.Path)
	}
	return figure, err
}

// Technique draws a real position in which a technique, such as "digits.x-wing", is used.
func (s *Site) Technique(name string) (Figure, error) {
	names := lists.Map(kinds.Techniques(), func(technique grid.Technique) string { return string(technique) })
	if !slices.Contains(names, name) {
		return Figure{}, contentError(fmt.Errorf("there is no technique `%s`: %s", name, problem.Suggest(name, names)))
	}
	figure, err := figure.Illustrate(grid.Technique(name), s.in.Catalog.Words)
	return newFigure(figure), err
}
