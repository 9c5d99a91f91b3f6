package generator

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/ladder"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/needs"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/puzzle"
)

// MaxDeal is the most puzzles that one call of Deal prints.
const MaxDeal = 1_000_000

// Kinds lists the names of the kinds of puzzle.
func Kinds() []string { return kinds.Names() }

// DealOptions says which puzzles to deal.
type DealOptions struct {
	Kind  string
	Level string // "" for the level of Needs, or else medium, or easy at size 4
	// Needs names a technique, such as "x-wing". Each board's hints then use it, and none that comes later.
	Needs string
	Count int
	// Seed is any text. The same options give the same puzzles, and a higher
	// count gives the same ones first.
	Seed string
	Size int // 0 for the kind's usual size
	Jobs int // 0 for one a processor
}

// Deal writes proven puzzles to w as they are found, one JSON object a line. No
// two are the same, and the number of jobs does not change them.
func Deal(ctx context.Context, options DealOptions, w io.Writer) error {
	request, err := options.request()
	if err != nil {
		return err
	}
	name := func(number int) string { return request.Level.String() + "-" + strconv.Itoa(number) }
	orders := func(yield func(order) bool) {
		for i := range options.Count {
			if !yield(order{Request: request.Request, technique: request.Technique, seed: options.Seed, name: "deal " + request.Kind + " " + name(i+1)}) {
				return
			}
		}
	}
	lines, dealt := json.NewEncoder(w), 0
	err = dealDistinct(ctx, options.Jobs, orders, map[string]bool{}, dealProven, func(p *puzzle.Puzzle) error {
		dealt++
		p.ID = name(dealt)
		return lines.Encode(p)
	})
	if errors.Is(err, errNoNewBoard) {
		return fmt.Errorf("after %d of %d, %w: lower --count, or raise --size", dealt, options.Count, err)
	}
	return err
}

func (o DealOptions) request() (needs.Request, error) {
	kind, err := kinds.Find(o.Kind)
	if err != nil {
		return needs.Request{}, err
	}
	if o.Level == "" && o.Needs != "" {
		technique, err := needs.Find(kind.Name, 0, o.Needs)
		if err != nil {
			return needs.Request{}, err
		}
		o.Level = ladder.Tier(kind.Name, technique).String()
	}
	if o.Level == "" {
		o.Level = kind.UsualLevel(o.Size).String()
	}
	level, ok := grid.ParseLevel(o.Level)
	if !ok || level == grid.Beyond {
		names := lists.Map(grid.Levels[:], grid.Level.String)
		return needs.Request{}, fmt.Errorf("boards are not dealt at the level %.40q: %s", o.Level, problem.Suggest(o.Level, names))
	}
	if o.Count < 1 || o.Count > MaxDeal {
		return needs.Request{}, fmt.Errorf("--count cannot be %d: choose a number from 1 to the limit of %d", o.Count, MaxDeal)
	}
	request := needs.Request{Request: kinds.Request{Kind: kind.Name, Level: level, Size: o.Size}}
	if err = kind.CheckOffered(o.Size, level, o.Count); err == nil && o.Needs != "" {
		request.Technique, err = needs.Find(kind.Name, level, o.Needs)
	}
	return request, err
}

func dealProven(ctx context.Context, o order) (*puzzle.Puzzle, error) {
	p, err := dealOrder(ctx, o)
	if err != nil {
		return nil, err
	}
	if _, err := puzzle.Prove(ctx, p); err != nil {
		return nil, fmt.Errorf("a dealt board failed its proof: %w", err)
	}
	return p, nil
}
