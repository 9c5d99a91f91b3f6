package pdf

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"
)

func body() Style { return Style{Face: Face{Sans()}, Size: 10, Colour: Grey(1)} }

func texts(lines []Line) []string {
	all := make([]string, len(lines))
	for i, line := range lines {
		for _, span := range line.Spans {
			all[i] += span.Text
		}
	}
	return all
}

func TestWidth(t *testing.T) {
	// Every digit of Liberation Sans is 0.556 of its size wide.
	if got := body().Width("12"); got < 11.119 || got > 11.121 {
		t.Errorf("two digits are %g wide, want 11.12", got)
	}
}

func TestWhereLinesBreak(t *testing.T) {
	for text, want := range map[string][]string{
		"11 22 33":       {"11 22", "33"},
		"  11   22  ":    {"11 22"},
		"1\n\n2":         {"1", "", "2"},
		"1 22\u00a033":   {"1", "22\u00a033"},
		"1 222 ?":        {"1", "222 ?"},
		"1 22\u202f33":   {"1", "22\u202f33"},
		"1 a\u2011bcd":   {"1", "a\u2010bcd"},
		"a be\u00adend":  {"a be-", "end"},
		"be\u00adend":    {"beend"},
		"abenden":        {"aben-", "den"},
		"well-found":     {"well-", "found"},
		"1234567":        {"12345", "67"},
		"e\u0301\u200bt": {"ét"},
	} {
		if got := texts(Wrap(30, Span{Text: text, Style: body()})); !slices.Equal(got, want) {
			t.Errorf("%q wraps as %q, want %q", text, got, want)
		}
	}
}

func TestWrappingLosesNothingAndNeverOverflows(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	letters := []rune("aW i-—Ж \n/ł\u00ad")
	for range 500 {
		runes := make([]rune, random.IntN(80))
		for i := range runes {
			runes[i] = letters[random.IntN(len(letters))]
		}
		width, cut := 20+200*random.Float64(), random.IntN(len(runes)+1)
		lines := Wrap(width, Span{Text: string(runes[:cut]), Style: body()}, Span{Text: string(runes[cut:]), Style: body().Sized(14)})
		visible := func(s string) string { return strings.NewReplacer(" ", "", "\n", "", "-", "", "\u00ad", "").Replace(s) }
		if got := visible(strings.Join(texts(lines), "")); got != visible(string(runes)) {
			t.Fatalf("%q came out as %q", string(runes), got)
		}
		for _, line := range lines {
			if line.Width > width+0.001 {
				t.Fatalf("a line of %q is %g wide, in a measure of %g", string(runes), line.Width, width)
			}
		}
		if short := body().Shorten(string(runes), width); body().Width(short) > width+0.001 {
			t.Fatalf("%q is wider than %g", short, width)
		}
	}
}

func TestJapaneseBreaksBetweenCharactersButKeepsItsPunctuation(t *testing.T) {
	for pair, want := range map[string]bool{"数独": true, "。数": true, "独「": true, "独。": false, "「数": false, "独」": false} {
		if r := []rune(pair); mayBreak(r[0], r[1]) != want {
			t.Errorf("a line may break within %s: %t", pair, !want)
		}
	}
}

func TestFit(t *testing.T) {
	if block, fits := Fit(body().Sized(40), 1, 100, 100, 5, "Battleships"); !fits || len(block.Lines) != 1 || block.Size >= 40 {
		t.Errorf("a long word should shrink, not split: %q at %g pt", texts(block.Lines), block.Size)
	}
	block, _ := Fit(body(), 1, 70, 100, 5, "11 22 33 44 55 66")
	if got, want := texts(block.Lines), []string{"11 22 33", "44 55 66"}; !slices.Equal(got, want) {
		t.Errorf("lines are %q, want the even %q", got, want)
	}
	if _, fits := Fit(body(), 1, 70, 20, 8, strings.Repeat("word ", 50)); fits {
		t.Error("fifty words fit on two short lines")
	}
}

func TestFontsThatWouldHangTheWriterAreRefused(t *testing.T) {
	for name, damage := range map[string]func(data []byte){
		"a glyph that contains itself": func(data []byte) {
			copy(table(data, "glyf"), "\xff\xfe--------\x00\x00\x00\x00")
		},
		"ranges of characters that overlap": func(data []byte) {
			cmap := table(data, "cmap")
			ranges := cmap[uint32At(cmap, 8):]
			size := uint16At(ranges, 6)
			copy(ranges[14:], strings.Repeat("\xff", size)+strings.Repeat("\x00", size+2))
		},
	} {
		data := slices.Clone(goregular.TTF)
		if _, err := ParseFont(data); err != nil {
			t.Fatal(err)
		}
		damage(data)
		if _, err := ParseFont(data); !errors.Is(err, errDamaged) {
			t.Errorf("%s: the error is %v", name, err)
		}
	}
}

// FuzzDamagedFont overwrites bytes of a sound font. It may be refused at any stage, but never panics or hangs.
func FuzzDamagedFont(f *testing.F) {
	for at := 4; at < 240; at += 13 { // the directory of tables
		f.Add(uint(at), []byte{0xff, 0xff})
	}
	f.Add(uint(102), []byte("0\x80")) // moves the outlines, so that the first glyph contains itself
	f.Fuzz(func(_ *testing.T, at uint, damage []byte) {
		data := slices.Clone(goregular.TTF)
		copy(data[at%uint(len(data)):], damage)
		font, err := ParseFont(data)
		if err != nil {
			return
		}
		page := NewPage(100, 100)
		page.Text(0, 50, Style{Face: Face{font, Sans()}, Size: 10, Colour: Grey(1)}, "Zoë Łukasik")
		_, _ = (&Document{Pages: []*Page{page}}).Bytes()
	})
}
