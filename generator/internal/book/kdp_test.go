package book_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
)

func paperback(boards int, settings string) site {
	return site{
		series: fmt.Sprintf("\n  play: {kind: battleship-sudoku, count: {easy: %d}, online: false}", boards),
		books:  "a: {series: play, title: Voyage, author: Zoë Łukasik, printer: kdp, online: false, per-page: 1, " + settings + "}",
	}
}

func (p printed) meetsKDP() {
	p.t.Helper()
	source := p.source()
	for _, forbidden := range []string{"/Annots", "/Outlines", "/Metadata", "/Info", "/Producer", "/Title", "Date", "/Transparency", "/ExtGState", "/Encrypt", "/Image "} {
		if strings.Contains(source, forbidden) {
			p.t.Errorf("the file has %s", forbidden)
		}
	}
	if least := slices.Min(p.operands("w")); least < 0.86 {
		p.t.Errorf("there is a line of %g pt", least)
	}
	if least := slices.Min(p.operands("Tf")); least < 7 {
		p.t.Errorf("there is text of %g pt", least)
	}
	for _, grey := range p.operands("g") {
		if grey > 0.9 && grey != 1 {
			p.t.Errorf("there is a grey of %.0f%%", 100-100*grey)
		}
	}
}

func TestKDPInterior(t *testing.T) {
	pdf := site{
		books: "a: {series: [linked, ships], printer: kdp, paper: 5x8in, per-page: 1, extras: sea-battle, before: a.md}",
		files: map[string]string{"a.md": "# Preface\n[A link](https://example.org/)"},
	}.print(t, "a.pdf")
	pdf.hasSize(5*inch, 8*inch)
	all := pdf.isSound()
	pdf.meetsKDP()
	omits(t, pdf.source(), " rg ", " RG ")
	if len(all)%2 != 0 {
		t.Errorf("%d pages, want an even number", len(all))
	}
	for i, m := range all {
		if m.inside < 0.375*inch {
			t.Errorf("page %d has an inside margin of %g pt", i+1, m.inside)
		}
	}
}

func TestKDPInsideMarginFollowsThePageCount(t *testing.T) {
	narrower := 0.0
	for _, c := range []struct {
		boards int
		inches float64
	}{{142, 0.375}, {146, 0.5}, {300, 0.625}} {
		m := paperback(c.boards, "paper: 6x9in, solutions: none").print(t, "a.pdf").margins(10, 10)[0]
		if m.inside < c.inches*inch || m.inside <= narrower {
			t.Errorf("%d boards have an inside margin of %g pt, want at least %g in, and more than a shorter book's %g pt", c.boards, m.inside, c.inches, narrower)
		}
		narrower = m.inside
	}
}

func TestKDPCover(t *testing.T) {
	for _, c := range []struct {
		boards   int
		colour   string
		perPage  float64
		lettered bool
	}{{88, "cream", 0.0025, true}, {20, "white", 0.002252, false}} {
		s := paperback(c.boards, "paper: 8.5x11in, solutions: none, blurb: Buy it., paper-colour: "+c.colour)
		spine := float64(s.print(t, "a.pdf").hasSize(8.5*inch, 11*inch)) * c.perPage * inch
		cover := s.print(t, "a-cover.pdf")
		cover.hasSize(2*8.5*inch+spine+0.25*inch, 11.25*inch)
		cover.meetsKDP()

		const bleed, safe, offFold = 0.125 * inch, 0.25 * inch, 0.0625 * inch
		fold := bleed + 8.5*inch
		within := func(w word, left, right float64) bool {
			return w.Left >= left && w.Right <= right && w.Top >= bleed+safe && w.Bottom <= bleed+11*inch-safe
		}
		var onSpine []string
		for _, w := range cover.layout()[0].Words {
			if within(w, fold+offFold, fold+spine-offFold) {
				onSpine = append(onSpine, w.Text)
			} else if !within(w, bleed+safe, fold-safe) && !within(w, fold+spine+safe, fold+spine+8.5*inch-safe) {
				t.Errorf("%v is too near a fold or the trim", w)
			}
		}
		if got := strings.Join(onSpine, " "); c.lettered != (got == "Voyage Zoë Łukasik") || !c.lettered && got != "" {
			t.Errorf("the spine of %d boards says %q", c.boards, got)
		}
		right, bottom := int(fold-safe), int(bleed+11*inch-safe)
		barcode := cover.pictures(72, 1, 1)[0].SubImage(image.Rect(right-2*inch, bottom-86, right, bottom))
		if inked := ink(barcode.(*image.Gray)); !inked.Empty() {
			t.Errorf("there is ink at %v, where the barcode goes", inked)
		}
	}
}

func TestKDPRefusals(t *testing.T) {
	for _, c := range []struct {
		site site
		want []string
	}{
		{paperback(5, "paper: 6x9in"), []string{"KDP needs at least 24", "more boards"}},
		{paperback(830, "paper: 6x9in"), []string{"at most 828", "split"}},
		{paperback(600, "paper: 8.5x11in"), []string{"at most 590", "white paper"}},
		{paperback(560, "paper: 8.5x11in, paper-colour: cream, solutions: none"), []string{"at most 550", "cream paper"}},
		{paperback(600, "paper: 8.5x8.5in, solutions: none"), []string{"at most 590"}},
		{paperback(790, "paper: a4, solutions: none"), []string{"at most 780"}},
		{paperback(760, "paper: 8.25x6in, paper-colour: cream, solutions: none"), []string{"at most 750"}},
		{paperback(790, "paper: 6x9in, paper-colour: cream, solutions: none"), []string{"at most 776"}},
		{paperback(30, "paper: legal"), []string{"4x6in to 8.5x11.69in", "`paper`"}},
	} {
		mentions(t, c.site.refusal(t), append(c.want, fmt.Sprintf("puzzles.yaml:%d: the book `a`", c.site.line("a: {series")))...)
	}
	for _, paper := range []string{"a4", "8.27x11.69in", "8.25x6in", "4x6in"} {
		render(t, paperback(24, "paper: "+paper).job(t, "a-cover.pdf"))
	}
}
