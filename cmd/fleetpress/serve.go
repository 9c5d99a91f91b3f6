package main

import (
	"context"
	"os"

	"fleetpress/generator"
)

type serveCommand struct {
	siteFlag
	Port int `default:"8080" placeholder:"N" help:"The port on 127.0.0.1 (default: 8080; 0 picks a free one)."`
}

func (*serveCommand) Help() string {
	return "It also lists every book, print-only ones too. A preview locks no board, and leaves public/ and print/ alone. Ctrl+C stops it."
}

func (c *serveCommand) Run(ctx context.Context) error {
	return generator.Serve(ctx, generator.ServeOptions{Site: c.Site, Port: c.Port, Log: os.Stderr})
}
