// Fleetpress deals and proves puzzles, and publishes them as a website and as books.
//
// This package is the flags, the progress display and the exit codes. The work is
// done in fleetpress/generator.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"strings"
	"syscall"

	"fleetpress/generator"

	"github.com/alecthomas/kong"
	"github.com/inconshreveable/mousetrap"
)

// Exit codes.
const (
	exitFailed      = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// version is set by the linker in a release.
var version string

func main() { os.Exit(run(os.Args[1:])) }

func run(args []string) int {
	parser := kong.Must(&commands{},
		kong.Name("fleetpress"),
		kong.Description("Deals and proves puzzles, and publishes them as a website and as books.\n\n"+
			"To begin: fleetpress edit. Or fleetpress init my-site, and in that folder, fleetpress build."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 100}),
		kong.ExplicitGroups(groups),
		kong.Vars{"version": "fleetpress " + versionName(), "kinds": strings.Join(generator.Kinds(), ", ")},
	)
	switch {
	case len(args) == 0 && wasDoubleClicked():
		args = []string{"edit"}
	case len(args) == 0:
		args = []string{"--help"}
	case args[0] == "help":
		args = append(args[1:], "--help")
	}
	command, err := parser.Parse(args)
	if err != nil {
		fmt.Fprintf(os.Stderr, "fleetpress: %v\n%s\n", err, helpPointer(err))
		return exitUsage
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // so that a second Ctrl+C ends the program at once
	command.BindTo(ctx, (*context.Context)(nil))
	display := newDisplay(os.Stderr)
	err = command.Run(display)
	display.clear()

	switch {
	case err == nil:
		return 0
	case ctx.Err() != nil:
		fmt.Fprintln(os.Stderr, "Interrupted.")
		return exitInterrupted
	}
	fmt.Fprintln(os.Stderr, err)
	return exitFailed
}

// wasDoubleClicked goes by Explorer on Windows, and on Linux by the second name that the
// archive gives the program. On macOS a script says `edit`.
func wasDoubleClicked() bool {
	return mousetrap.StartedByExplorer() || filepath.Base(os.Args[0]) == "Start fleetpress"
}

func helpPointer(err error) string {
	if parseErr, ok := errors.AsType[*kong.ParseError](err); ok && parseErr.Context.Selected() != nil {
		return fmt.Sprintf("`fleetpress %s --help` explains this command.", parseErr.Context.Selected().Name)
	}
	return "`fleetpress --help` lists the commands."
}

func versionName() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
