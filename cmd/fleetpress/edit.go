package main

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/cli/browser"
	"golang.org/x/term"

	"fleetpress/generator"
)

type editCommand struct {
	Dir    string `arg:"" optional:"" help:"A site to open, or a folder to keep new sites in (default: this folder if it is a site, or else the choice of jobs)."`
	Port   uint16 `placeholder:"N" help:"The port on 127.0.0.1 (default, and if it is in use: any free one)."`
	NoOpen bool   `help:"Print the address, and open no browser."`
}

func (*editCommand) Help() string {
	return "Only this computer can reach the editor, and only at the address that is printed. Its Quit button stops it, and so does Ctrl+C."
}

func (c *editCommand) Run(ctx context.Context) error {
	browser.Stdout, browser.Stderr = nil, nil // standard output is for the address alone
	options := generator.EditOptions{Dir: c.Dir, Port: int(c.Port), Ready: c.announce, Log: os.Stderr}
	if _, err := os.Stat("puzzles.yaml"); err == nil && c.Dir == "" {
		options.Dir = "."
	}
	if !c.NoOpen && !term.IsTerminal(int(os.Stderr.Fd())) {
		options.Patience = 15 * time.Minute // there is no window to show that it is still running
	}
	return generator.Edit(ctx, options)
}

func (c *editCommand) announce(address string, first bool) {
	fmt.Println(address)
	if !first {
		fmt.Fprintln(os.Stderr, "The editor is running already, at that address.")
		c.open(address)
		return
	}
	fmt.Fprintln(os.Stderr, "The editor is at that address. Leave this window open while you work.\n"+
		"To stop, press Quit in the editor, close this window, or press Ctrl+C. Every change is saved already.")
	go c.open(address) // on some systems this lasts as long as the browser does
}

func (c *editCommand) open(address string) {
	if !c.NoOpen && browser.OpenURL(address) != nil {
		fmt.Fprintln(os.Stderr, "No browser could be opened: copy the address into one.")
	}
}
