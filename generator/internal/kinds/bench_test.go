package kinds_test

import (
	"testing"

	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/wordfile"
)

// BenchmarkPublish is what a build does for each locked board, over a mix of levels.
func BenchmarkPublish(b *testing.B) {
	for _, kind := range kinds.Names() {
		var boards []*puzzle.Puzzle
		for i := range 32 {
			boards = append(boards, deal(b, kinds.Request{Kind: kind, Level: grid.Levels[i%len(grid.Levels)]}, i))
		}
		run := func(name string, work func(p *puzzle.Puzzle)) {
			b.Run(kind+"/"+name, func(b *testing.B) {
				b.ReportAllocs()
				for i := 0; b.Loop(); i++ {
					work(boards[i%len(boards)])
				}
			})
		}
		run("prove", func(p *puzzle.Puzzle) {
			if _, err := puzzle.Prove(b.Context(), p); err != nil {
				b.Fatal(err)
			}
		})
		run("draw", func(p *puzzle.Puzzle) {
			board := figure.Board(p)
			board.InlineSVG("board")
			figure.FleetList(p, board.Width).InlineSVG("fleet")
			figure.Sheet(p).FileSVG("sheet")
		})
		run("trace", func(p *puzzle.Puzzle) { p.Clues.Traces() })
		run("trace-and-play-data", func(p *puzzle.Puzzle) { playJSON(b, p, wordfile.Builtin()) })
	}
}

// BenchmarkFigures is what a build does once, for the rules and strategy pages.
func BenchmarkFigures(b *testing.B) {
	for b.Loop() {
		for _, kind := range kinds.Names() {
			if _, _, err := figure.Example(kind, 0, wordfile.Builtin()); err != nil {
				b.Fatal(err)
			}
		}
		for _, technique := range kinds.Techniques() {
			if _, err := figure.Illustrate(technique, wordfile.Builtin()); err != nil {
				b.Fatal(err)
			}
		}
	}
}
