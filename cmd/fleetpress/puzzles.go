package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"os"

	"fleetpress/generator"
)

type dealCommand struct {
	Kind  string  `default:"battleship-sudoku" placeholder:"KIND" help:"One of ${kinds} (default: the first)."`
	Level string  `placeholder:"LEVEL" help:"easy, medium, hard or expert (default: medium, or easy at size 4)."`
	Needs string  `placeholder:"TECHNIQUE" help:"Only boards whose hints use this technique, such as x-wing, and none that comes later."`
	Count int     `default:"1" placeholder:"N" help:"How many (default: 1)."`
	Seed  *string `placeholder:"TEXT" help:"Any text: the same seed gives the same puzzles (default: a random one)."`
	Size  int     `placeholder:"N" help:"Squares along a side, for a kind that has several sizes (default: its usual one)."`
	jobsFlag
}

func (c *dealCommand) Run(ctx context.Context) error {
	collectGarbageAt(gcForStreams)
	if c.Seed == nil {
		c.Seed = new(rand.Text()[:12])
		fmt.Fprintln(os.Stderr, "Dealing with --seed", *c.Seed)
	}
	options := generator.DealOptions{Kind: c.Kind, Level: c.Level, Needs: c.Needs, Count: c.Count, Seed: *c.Seed, Size: c.Size, Jobs: int(c.Jobs)}
	return generator.Deal(ctx, options, os.Stdout)
}

type solveCommand struct {
	File    string `arg:"" optional:"" default:"-" help:"Puzzles as text, CSV, JSON, ipuz, .sdk, OpenSudoku or links (default: standard input)."`
	Count   bool   `help:"Print only the number of solutions."`
	Limit   int    `default:"2" placeholder:"N" help:"Stop counting solutions at N (default: 2)."`
	Explain bool   `help:"Print the steps for a person to read."`
	jobsFlag
}

func (*solveCommand) Help() string {
	return "Prints a line of JSON for each puzzle, in order: the number of solutions and, if that is 1, the solution and the level."
}

func (c *solveCommand) Run(ctx context.Context) error {
	collectGarbageAt(gcForStreams)
	options := generator.SolveOptions{Count: c.Count, Explain: c.Explain, Limit: c.Limit, Jobs: int(c.Jobs)}
	options.Note = printNote
	if c.File == "-" {
		if isTerminal(os.Stdin) {
			fmt.Fprintln(os.Stderr, "Type or paste puzzles, then press Ctrl+D (on Windows, Ctrl+Z and Enter).")
		}
		return generator.Solve(ctx, options, os.Stdin, os.Stdout)
	}
	file, err := os.Open(c.File)
	if err != nil {
		return fmt.Errorf("cannot %w", err) // "cannot open FILE: …"
	}
	defer file.Close()
	options.Name = c.File
	return generator.Solve(ctx, options, file, os.Stdout)
}
