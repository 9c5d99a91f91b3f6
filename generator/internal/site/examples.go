package site

import (
	"fmt"
	"html/template"
	"slices"

	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/site/links"
)

// Figure is a drawn position with its explanation.
type Figure struct {
	Title, Caption string
	SVG            template.HTML
}

// Example is a board worked through. It is none of the site's own, so it gives no answer away.
type Example struct {
	Board, Fleet, Solution template.HTML
	Steps                  []Figure
}

func newFigure(f figure.Figure) Figure {
	return Figure{Title: f.Title, Caption: f.Caption, SVG: template.HTML(f.Drawing.AppendInlineSVG(nil, f.Title))}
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
	p, figures, err := figure.Example(kind.Name, kind.Size, s.in.Catalog.Words)
	if err != nil {
		return nil, err
	}
	example := &Example{
		Board:    template.HTML(figure.Board(p).AppendInlineSVG(nil, s.say("site.example.board"))),
		Solution: template.HTML(figure.Solved(p).AppendInlineSVG(nil, s.say("site.example.solution"))),
		Fleet:    template.HTML(s.appendFleetSVG(nil, p)),
	}
	for _, figure := range figures {
		example.Steps = append(example.Steps, newFigure(figure))
	}
	return example, nil
}

// Technique draws a real position in which a technique, such as "digits.x-wing", is used.
func (s *Site) Technique(name string) (Figure, error) {
	var names []string
	for _, technique := range kinds.Techniques() {
		names = append(names, string(technique))
	}
	if !slices.Contains(names, name) {
		return Figure{}, contentError(fmt.Errorf("there is no technique `%s`: %s", name, problem.Suggest(name, names)))
	}
	figure, err := figure.Illustrate(grid.Technique(name), s.in.Catalog.Words)
	return newFigure(figure), err
}
