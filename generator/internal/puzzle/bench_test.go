package puzzle

import (
	"testing"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/words"
)

// BenchmarkPublish is what a build does for each locked board, over a mix of levels.
func BenchmarkPublish(b *testing.B) {
	for _, kind := range KindNames() {
		var boards []*Puzzle
		for i := range 32 {
			boards = append(boards, deal(b, Request{Kind: kind, Level: grid.Levels[i%len(grid.Levels)]}, i))
		}
		run := func(name string, work func(p *Puzzle)) {
			b.Run(kind+"/"+name, func(b *testing.B) {
				b.ReportAllocs()
				for i := 0; b.Loop(); i++ {
					work(boards[i%len(boards)])
				}
			})
		}
		run("prove", func(p *Puzzle) {
			if _, err := Prove(b.Context(), p); err != nil {
				b.Fatal(err)
			}
		})
		run("draw", func(p *Puzzle) {
			board := Board(p)
			board.AppendInlineSVG(nil, "board")
			FleetList(p, board.Width).AppendInlineSVG(nil, "fleet")
			Sheet(p).AppendFileSVG(nil, "sheet")
		})
		run("trace", func(p *Puzzle) { p.kind().traces(p) })
		run("trace-and-play-data", func(p *Puzzle) { AppendPlayData(nil, p, words.Builtin()) })
	}
}

// BenchmarkFigures is what a build does once, for the rules and strategy pages.
func BenchmarkFigures(b *testing.B) {
	for b.Loop() {
		for _, kind := range KindNames() {
			if _, _, err := Example(kind, words.Builtin()); err != nil {
				b.Fatal(err)
			}
		}
		for _, technique := range Techniques() {
			if _, err := Illustrate(technique, words.Builtin()); err != nil {
				b.Fatal(err)
			}
		}
	}
}
