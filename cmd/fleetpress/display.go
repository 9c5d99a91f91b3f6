package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

// display shows progress: a bar on a terminal, and plain lines anywhere else.
type display struct {
	out     io.Writer
	columns func() int // nil unless out is a terminal
	stage   string
	shownAt time.Time
	drawn   int // the width of the bar that is on the screen
}

func newDisplay(out *os.File) *display {
	d := &display{out: out}
	if isTerminal(out) && os.Getenv("TERM") != "dumb" {
		d.columns = func() int {
			if width, _, err := term.GetSize(int(out.Fd())); err == nil && width > 0 {
				return width
			}
			return 80
		}
	}
	return d
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

func (d *display) show(stage string, done, total int) {
	const barEvery, lineEvery = 60 * time.Millisecond, 5 * time.Second
	starting, since := stage != d.stage, time.Since(d.shownAt)
	d.stage = stage
	switch {
	case d.columns != nil && (starting || done == total || since > barEvery):
		d.draw(bar(stage, done, total, d.columns()))
	case d.columns == nil && (done == total || !starting && since > lineEvery):
		fmt.Fprintf(d.out, "%s: %d of %d\n", stage, done, total)
	case !starting:
		return
	}
	d.shownAt = time.Now()
}

// draw overwrites the line with spaces and not an escape code, which older Windows consoles print.
func (d *display) draw(line string) {
	width := len([]rune(line))
	fmt.Fprintf(d.out, "\r%s%s\r", line, strings.Repeat(" ", max(0, d.drawn-width)))
	d.drawn = width
}

// clear takes the bar off the screen, to make way for other text.
func (d *display) clear() {
	if d.drawn > 0 {
		d.draw("")
	}
}

// bar never fills the last column, where a terminal would wrap.
func bar(stage string, done, total, columns int) string {
	const longest = 40
	label := fmt.Sprintf("%-8s", stage)
	count := fmt.Sprintf(" %*d of %d", len(fmt.Sprint(total)), done, total)
	length := max(0, min(longest, columns-1-len(label)-len(count)))
	filled := length * min(done, total) / max(total, 1)
	line := []rune(label + strings.Repeat("█", filled) + strings.Repeat("░", length-filled) + count)
	return string(line[:min(len(line), columns-1)])
}
