package config

import (
	"strings"
	"testing"
	"testing/fstest"

	"fleetpress/generator/internal/source"
)

// inSeries puts lines from line 3 on, in the series `s`.
func inSeries(lines ...string) string { return "series:\n  s:\n    " + strings.Join(lines, "\n    ") }

// inBook puts lines from line 7 on, in the book `b`.
func inBook(lines ...string) string {
	return `series:
  play: {kind: sudoku, count: {easy: 1}}
  daily: {kind: sudoku, start: 2027-01-04, levels: easy}
  secret: {kind: sudoku, count: {easy: 1}, online: false}
books:
  b:
    ` + strings.Join(lines, "\n    ")
}

const (
	sudoku = "kind: sudoku"
	one    = "count: {easy: 1}"
	starts = "start: 2027-01-04"
	easy   = "levels: easy"
	body   = ": {kind: sudoku, count: {easy: 1}}"
)

// Each text has one mistake, and must get one message.
var mistakes = []struct{ text, want string }{
	{"# nothing", " is empty"},
	{"- title", "1: `puzzles.yaml` takes a group of lines"},
	{"titel: x", "1: unknown key `titel`: did you mean `title`?"},
	{"title: x\nTitle: y", "2: `title` is already set on line 1"},
	{"title: x\ntitle: y", "2: `title` is already set on line 1"},
	{"title: [a, b]", "1: `title` takes a single value: if the brackets"},
	{"title: " + strings.Repeat("x", 20_000), "1: `title` is longer than the limit"},
	{"kind: sudoku", "1: `kind` does not belong here: it is a setting of a series"},
	{"url: ftp://example.org", "1: `ftp://example.org` is not the address of a site"},
	{"url: /puzzles/", "1: `/puzzles/` is not the address of a site"},
	{"url: https://example.org/?page=1", "1: `https://example.org/?page=1` is not the address of a site"},
	{"report: javascript:alert(1)", "1: `javascript:alert(1)` is neither"},
	{"timezone: Europe/Londres", "1: `Europe/Londres` is not a time zone"},
	{"timezone: Local", "1: `Local` is not a time zone"},
	{"language: English", "1: `English` is not a language code"},
	{"sea-battle: maybe", "1: `sea-battle` cannot be `maybe`: write true or false"},
	{"font: fonts/plane.ttf", "1: the site has no file `fonts/plane.ttf`: did you mean `fonts/plain.ttf`?"},
	{`font: C:\Windows\Fonts\arial.ttf`, "1: `C:/Windows/Fonts/arial.ttf` is not a file inside the site's folder"},
	{"font-bold: fonts/bold.ttf", "1: `font-bold` is the bold face of `font`"},
	{"pages: [history]", "1: `pages` takes a group of lines such as `history: false`"},

	{"series:\n  ../up" + body, "2: `../up` cannot name a series"},
	{"series:\n  Café Noir" + body, "2: `Café Noir` cannot name a series, since the name goes into addresses and file names: use a-z, digits and hyphens, such as `cafe-noir`"},
	{"series:\n  NUL" + body, "2: `NUL` cannot name a series, since Windows"},
	{"series:\n  Books" + body, "2: `Books` cannot name a series, since the site has a folder"},
	{"series:\n  play" + body + "\n  Play" + body, "3: `Play` and `play` on line 2 differ only in letter case"},
	{"series:\n  play:", "2: `play` is taken as the name of a series, but has no settings"},
	{"series:\n  a: {kind: sudoku, count: {easy: 60000}}\n  b: {kind: sudoku, count: {easy: 60000}}", "3: with `b` the site has 120000 boards, over the limit"},
	{"series:\nplay" + body + "\nbooks:\n  b: {series: play}", "2: `play` belongs to `series`: indent it, and the rest of its group, further than `series`"},
	{"series:\n  a:\n  kind: sudoku\n  count: {easy: 1}\n  b" + body, "3: `kind` belongs to `a`"},
	{"series:\n  a" + body + "\nbooks:\n  b:\n  series: a\n  paper: a4", "5: `series` belongs to `b`"},
	{inSeries("count:", "easy: 1", "Hard: 2", sudoku), "4: `easy` belongs to `count`"},
	{inSeries(sudoku, starts, "levels:", "Monday: easy", "sat: hard"), "6: `Monday` belongs to `levels`"},
	{inSeries(one), "2: the series `s` has no `kind`"},
	{inSeries("knid: sudoku", one), "3: unknown key `knid`: did you mean `kind`?"},
	{inSeries("kind: soduku", one), "3: there is no kind of puzzle called `soduku`: did you mean `sudoku`?"},
	{inSeries("kind:", one), "3: `kind` has no value"},
	{inSeries(sudoku), "2: the series `s` has no boards"},
	{inSeries(sudoku, "count: {}"), "4: `count` takes a number for each level"},
	{inSeries(sudoku, "count: 25"), "4: `count` takes a number for each level"},
	{inSeries(sudoku, "count: {easy: 999999999}"), "4: `easy: 999999999` is over the limit of 100000"},
	{inSeries(sudoku, "count: {easy: 99999999999999999999}"), "4: `easy: 99999999999999999999` is over the limit"},
	{inSeries(sudoku, "count: {easy: -1}"), "4: `easy` cannot be `-1`: write a whole number"},
	{inSeries(sudoku, "count: {easy: 1.000}"), "4: `easy` cannot be `1.000`: write a whole number"},
	{inSeries(sudoku, "count: {easy: 1,000}"), "4: a comma ends the value before `000`"},
	{inSeries(sudoku, "count: {easy:25}"), "4: a space must follow the colon: write `easy: 25`"},
	{inSeries(sudoku, "count: {tough: 1}"), "4: unknown key `tough`: use one of: easy, expert, hard, medium"},
	{inSeries(sudoku, one, "size: 8"), "5: sudoku boards cannot be 8 squares wide: choose a size of 4, 6 or 9"},
	{inSeries("size: 13", "kind: battleships", one), "3: battleships boards cannot be 13 squares wide: choose a size of 6, 7, 8, 9, 10, 11 or 12"},
	{inSeries("kind: battleships", one, "size: 8x6"), "5: `size` cannot be `8x6`"},
	{inSeries(sudoku, one, "from: mine.txt"), "5: a series cannot have both `count` and `from`"},
	{inSeries(sudoku, one, "ahead: 3"), "5: `ahead` goes with `start`"},
	{inSeries(sudoku, one, "seed: x"), "5: `seed` does not belong here: it is a setting of the whole site"},
	{inSeries(sudoku, "from: a.txt", "days: [sat]"), "5: `days` goes with `start`"},
	{inSeries(sudoku, "from: a.txt", "start: 2027-01-04", "days: [sta]"), "6: `sta` is not a day of the week: did you mean `sat`?"},
	{inSeries(sudoku, "from: a.txt", "start: 2027-01-04", "levels: easy"), "6: your own puzzles are graded"},
	{inSeries(sudoku, "start: 2027-01-04", "levels: easy", "days: sat"), "6: `days` goes with `from`"},
	{inSeries(sudoku, "from: ../mine.txt"), "4: `../mine.txt` is not a file inside the site's folder"},
	{inSeries(sudoku, starts), "2: the series `s` has `start` but no `levels`"},
	{inSeries(sudoku, easy), "2: the series `s` has `levels` but no `start`"},
	{inSeries(sudoku, starts, "levle: easy"), "5: unknown key `levle`: did you mean `levels`?"},
	{inSeries(sudoku, starts, "levels: {mon: beyond}"), "5: `mon` cannot be `beyond`: use one of: easy, medium, hard, expert"},
	{inSeries(sudoku, starts, "levels: {mon: easy, Monday: hard}"), "5: `mon` is already set on line 5"},
	{inSeries(sudoku, starts, "levels: {}"), "5: no day has a level"},
	{inSeries(sudoku, easy, "start: 0001-01-01"), "5: `start: 0001-01-01` is outside the limits"},
	{inSeries(sudoku, easy, "start: 04/01/2027"), "5: a date such as `04/01/2027` is ambiguous"},
	{inSeries(sudoku, easy, "start: 2027-02-30"), "5: the calendar has no `2027-02-30`"},
	{inSeries(sudoku, easy, "start: today"), "5: `today` is not a date"},
	{inSeries(sudoku, easy, starts, "end: 2026-01-04"), "6: the series ends on 2026-01-04, before it starts"},
	{inSeries(sudoku, easy, starts, "ahead: 100000"), "6: `ahead: 100000` is over the limit of 3700"},

	{inBook("title: x"), "6: the book `b` has no `series`"},
	{inBook("series: paly"), "7: there is no series called `paly`: did you mean `play`?"},
	{inBook("series: " + strings.Repeat("play, ", 600)), "7: the list after `series` is longer than the limit of 500"},
	{inBook("series: []"), "7: the list after `series` is empty"},
	{inBook("series: [play, secret]"), "7: the book `b` would put the print-only series `secret` online"},
	{inBook("series: play", "every: week"), "8: `every: week` needs a series with dates"},
	{inBook("series: daily", "every: month", "title: Week of {date}"), "8: `every` cannot be `month`"},
	{inBook("series: play", "title: Week of {date}"), "8: {date} stands for a book's first day"},
	{inBook("series: daily", "first: 3"), "8: the series `daily` goes by dates"},
	{inBook("series: play", "last: 2027-01-04"), "8: the series `play` is numbered"},
	{inBook("series: play", "first: 9", "last: 2"), "9: `last` comes before `first`"},
	{inBook("series: play", "per-page: 3"), "8: `per-page` cannot be `3`: use one of: 1, 2, 4, 6, 9, 12"},
	{inBook("series: daily", "panel: true"), "8: a panel holds one day's puzzles: write `every: day`"},
	{inBook("series: daily", "every: day"), "8: `every: day` makes a newspaper's panel"},
	{inBook("series: play", "every: day", "panel: true"), "8: `every: day` needs a series with dates"},
	{inBook("series: play", "one-file: true"), "8: `one-file` joins a book's weekly issues"},
	{inBook("series: play", "printer: other"), "8: `printer: other` needs the spine's width"},
	{inBook("series: play", "printer: other", "spine: 12"), "9: `spine` cannot be `12`: write a number and then mm"},
	{inBook("series: play", "printer: lulu", "bleed: 3mm"), "9: `bleed` goes with `printer: other`"},
	{inSeries("kind: killer", one, "symbols: shapes"), "5: `symbols` goes with the kinds sudoku, jigsaw, diagonal"},
	{inSeries(sudoku, one, "symbols: fish"), "5: `symbols` gives 4 symbols, and a board of size 9 needs 9"},
	{inSeries(sudoku, one, "symbols: shapess"), "5: `symbols: shapess` has the letter S twice: did you mean `shapes`?"},
	{"sea-battle: {fleet: ten, touching: true}", "1: the ships of `fleet: ten` never touch"},
	{inBook("series: play", "solutions: previous"), "8: `solutions: previous` prints the answers to the issue before, and this book has one issue: add `every: week`, or use `separate`"},
	{inBook("series: play", "worksheet: true", "fold: true"), "8: a worksheet is loose sheets, so it cannot be folded or be a paperback: take out `fold` and `printer`, or `worksheet`"},
	{inBook("series: play", "extras:", "  - rules", "  - seabattle"), "10: `extras` cannot be `seabattle`: did you mean `sea-battle`?"},
	{inBook("series: play", "paper: foolscap"), "8: `foolscap` is not a paper size"},
	{inBook("series: play", "paper: 6x9"), "8: `6x9` needs one unit"},
	{inBook("series: play", "paper: 6x9mm"), "8: `6x9mm` is outside the limits"},
	{inBook("series: play", "before: preface.md"), "8: the site has no file `preface.md`"},
	{inBook("series: play", "fold: true") + "\n  b-booklet: {series: play}", "9: the book `b` on line 6 already makes a file called b-booklet.pdf"},
}

func TestEachMistakeGetsOneMessageWithItsLineAndMend(t *testing.T) {
	for _, mistake := range mistakes {
		_, err := load(mistake.text)
		if err == nil || !strings.HasPrefix(err.Error(), File+":"+mistake.want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("in:\n%.300s\ngot  %v\nwant %s:%s", mistake.text, err, File, mistake.want)
		}
	}
}

func TestTheSampleSettingsNeverStandInForMissingOnes(t *testing.T) {
	for name, want := range map[string]string{
		"notes.txt":        "puzzles.yaml: there is no such file in this folder",
		"puzzles.yaml.txt": "puzzles.yaml.txt: the settings must be called puzzles.yaml",
	} {
		_, err := Load(source.Over(fstest.MapFS{name: {}}))
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("beside %s: got %v, want %s", name, err, want)
		}
	}
}
