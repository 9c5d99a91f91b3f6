package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"fleetpress/generator/internal/problem"
)

// fields says which groups of a Puzzle's fields hold clues.
type fields struct {
	givens bool
	fleet  bool // with rows, cols and shown
	labels bool
}

func (p *Puzzle) fields() fields {
	return fields{
		givens: p.Givens != "",
		fleet:  len(p.Fleet)+len(p.Rows)+len(p.Cols)+len(p.Shown) > 0,
		labels: len(p.Labels) > 0,
	}
}

// Tidy turns a puzzle as a person wrote it into the stored form, and checks it.
// A missing kind is inferred from the fields, and what the kind does not use is dropped.
func (p *Puzzle) Tidy() error {
	kind, err := p.writtenKind()
	if err != nil {
		return err
	}
	p.Kind = kind.Name()
	p.Givens = zerosToDots(p.Givens)
	uses := kind.uses()
	if !uses.givens {
		p.Givens = ""
	}
	if !uses.fleet {
		p.Fleet, p.Rows, p.Cols, p.Shown = nil, nil, nil, ""
	}
	if !uses.labels {
		p.Labels = nil
	}
	return p.Check()
}

func (p *Puzzle) writtenKind() (Kind, error) {
	if p.Kind != "" {
		return FindKind(p.Kind)
	}
	for _, kind := range kinds {
		if kind.uses() == p.fields() {
			return kind, nil
		}
	}
	return nil, errors.New("this is not a whole puzzle: give it `givens`, or `fleet` with `rows` and `cols`, or both")
}

// FindKind is KindNamed with an error that suggests the name that was meant.
func FindKind(name string) (Kind, error) {
	if kind, ok := KindNamed(name); ok {
		return kind, nil
	}
	return nil, unknownKind(name)
}

func unknownKind(name string) error {
	return fmt.Errorf("%.40q is not a kind of puzzle: %s", name, problem.Suggest(name, KindNames()))
}

// Check reports whether the clues are well formed, which says nothing about how
// many answers they have. The rest of the package assumes that they are.
func (p *Puzzle) Check() error {
	kind := p.kind()
	if kind == nil {
		return unknownKind(p.Kind)
	}
	uses, has := kind.uses(), p.fields()
	for _, field := range [...]struct {
		name            string
		wanted, present bool
	}{
		{"givens", uses.givens, has.givens},
		{"fleet", uses.fleet, p.HasFleet()},
		{"rows", uses.fleet, len(p.Rows) > 0},
		{"cols", uses.fleet, len(p.Cols) > 0},
		{"shown", uses.fleet && p.Shown != "", p.Shown != ""},
		{"labels", uses.labels, has.labels},
	} {
		if field.wanted && !field.present {
			return fmt.Errorf("a %s puzzle needs `%s`: add it, or correct `kind`", p.Kind, field.name)
		}
		if field.present && !field.wanted {
			return fmt.Errorf("a %s puzzle has no `%s`: remove it, or correct `kind`", p.Kind, field.name)
		}
	}
	if err := cmp.Or(p.checkGivens(), p.checkCounts()); err != nil {
		return err
	}
	return kind.check(p)
}

func (p *Puzzle) checkGivens() error {
	if !p.HasDigits() {
		return nil
	}
	if !isGrid(p.Givens) {
		return notAGrid(p.Givens)
	}
	if width, height := p.Size(); width != side || height != side {
		return fmt.Errorf("`rows` and `cols` make the board %d by %d: a grid of digits needs 9 counts in each, with null for a hidden one", height, width)
	}
	return nil
}

func notAGrid(givens string) error {
	for i, letter := range givens {
		if !strings.ContainsRune(digitLetters, letter) {
			return fmt.Errorf("`givens` has %q at square %d: write a digit from 1 to 9, or . for an empty square", letter, i+1)
		}
	}
	return fmt.Errorf("`givens` has %d squares, not 81: write one character for each square, row by row", len(givens))
}

// checkCounts keeps a negative count from being taken for a hidden one.
func (p *Puzzle) checkCounts() error {
	for _, counts := range [...][]*int{p.Rows, p.Cols} {
		for _, count := range counts {
			if count != nil && *count < 0 {
				return fmt.Errorf("a count cannot be %d: write null for a hidden one", *count)
			}
		}
	}
	return nil
}
