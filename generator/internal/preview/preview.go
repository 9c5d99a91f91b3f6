// Package preview shows a site on loopback while its author edits it. The site is
// held in memory, so a request can reach nothing but what the build made.
package preview

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"time"

	"fleetpress/generator/internal/output"

	"golang.org/x/sync/errgroup"
)

// Options says what to show, and where.
type Options struct {
	Dir   string // the site's folder
	Port  int    // 0 for any free one
	Log   io.Writer
	Build Builder
	// Framed is for a preview within the editor, which shows the mistakes and the books itself.
	Framed bool
}

// Builder makes the website and the print-only PDFs. One call ends before the next begins.
type Builder func(ctx context.Context, public, private output.Destination) (Built, error)

// Built is what a good build tells of itself.
type Built struct {
	URL   string // the site's public address, if any
	Books []Book
	// BooksOnly says that nothing is for the web, so that the preview opens on the books.
	BooksOnly bool
	Notes     []string
}

// Run builds and serves the site, and builds it again after each change, until ctx ends.
func Run(ctx context.Context, options Options) error {
	listener, err := listen(options.Port)
	if err != nil {
		return err
	}
	return RunOn(ctx, listener, options)
}

// RunOn is Run on a port that is open already.
func RunOn(ctx context.Context, listener net.Listener, options Options) error {
	s := &session{Options: options, origin: "http://" + listener.Addr().String(), handler: newHandler(options.Framed)}
	server := &http.Server{Handler: s.handler, ReadHeaderTimeout: 10 * time.Second}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
	})
	group.Go(func() error {
		defer server.Close()
		for ctx.Err() == nil {
			if err := s.buildAndWait(ctx); err != nil {
				return err
			}
		}
		return nil
	})
	return group.Wait()
}

func listen(port int) (net.Listener, error) {
	const highestPort = 65535
	if port < 0 || port > highestPort {
		return nil, fmt.Errorf("there is no port %d: choose one from 1024 to %d", port, highestPort)
	}
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		if opErr, ok := errors.AsType[*net.OpError](err); ok {
			err = opErr.Err
		}
		return nil, fmt.Errorf("port %d is in use or not allowed (%w): if another preview is running, stop it, or choose another port, such as --port %d",
			port, err, max(1024, port%highestPort+1))
	}
	return listener, nil
}
