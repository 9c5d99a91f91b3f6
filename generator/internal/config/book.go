package config

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/problem"
)

func bookKeys(b *Book) keys {
	return keys{
		"series":             func(v value) { b.Series = distinct(v.words(), value.seriesName) },
		"levels":             func(v value) { b.Levels = distinct(v.words(), value.anyLevel) },
		"first":              func(v value) { b.First, b.FirstDay = v.numberOrDate() },
		"last":               func(v value) { b.Last, b.LastDay = v.numberOrDate() },
		"every":              func(v value) { b.Weekly, b.Daily = v.every() },
		"order":              func(v value) { b.Mixed = v.choice("series", "mixed") == "mixed" },
		"colophon":           func(v value) { b.NoColophon = !v.yesOrNo() },
		"panel":              func(v value) { b.Panel = v.yesOrNo() },
		"one-file":           func(v value) { b.OneFile = v.yesOrNo() },
		"title":              func(v value) { b.Title = v.oneLine() },
		"subtitle":           func(v value) { b.Subtitle = v.oneLine() },
		"author":             func(v value) { b.Author = v.oneLine() },
		"copyright":          func(v value) { b.Copyright = v.text() },
		"isbn":               func(v value) { b.ISBN = v.oneLine() },
		"blurb":              func(v value) { b.Blurb = v.text() },
		"before":             func(v value) { b.Before = distinct(v.items(), value.existingFile) },
		"after":              func(v value) { b.After = distinct(v.items(), value.existingFile) },
		"extras":             func(v value) { b.Extras = v.extras() },
		"paper":              func(v value) { b.Paper = v.paper() },
		"per-page":           func(v value) { b.PerPage, _ = strconv.Atoi(v.choice("1", "2", "4", "6", "9", "12")) },
		"solutions":          func(v value) { b.Solutions = v.solutions() },
		"solutions-per-page": func(v value) { b.SolutionsPerPage = v.number(1, MostSolutionsPerPage) },
		"rules":              func(v value) { b.Rules = v.yesOrNo() },
		"worksheet":          func(v value) { b.Worksheet = v.yesOrNo() },
		"fold":               func(v value) { b.Fold = v.yesOrNo() },
		"duplex":             func(v value) { b.LongEdge = v.choice("short-edge", "long-edge") == "long-edge" },
		"large-print":        func(v value) { b.LargePrint = v.yesOrNo() },
		"printer":            func(v value) { b.Printer = v.choice(HomePrinter, KDPPrinter, LuluPrinter, OtherPrinter) },
		"spine":              func(v value) { b.Spine = v.printersLength() },
		"bleed":              func(v value) { b.Bleed = v.printersLength() },
		"margin":             func(v value) { b.Margin = v.printersLength() },
		"paper-colour":       func(v value) { b.Cream = v.choice("white", "cream") == "cream" },
		"font":               func(v value) { b.Font = v.existingFile() },
		"font-bold":          func(v value) { b.FontBold = v.existingFile() },
		"online":             func(v value) { b.Online = v.yesOrNo() },
	}.withCover(b)
}

func readBooks(v value) []*Book {
	var books []*Book
	for _, entry := range v.named("book", "sampler", bookKeys(nil), nil) {
		if entry.node.Kind != yaml.MappingNode {
			entry.fail("`%s` is taken as the name of a book, but has no settings: put lines such as `series: play` below the name, indented further than it", entry.name)
			continue
		}
		books = append(books, readBook(entry))
	}
	return books
}

func readBook(v value) *Book {
	b := &Book{Name: v.name, Line: v.line, Paper: papers["a4"], Solutions: SolutionsBack, Printer: HomePrinter}
	b.Lines = v.settings(bookKeys(b))
	if b.Lines["online"] <= 0 {
		b.Online = !b.keptBack()
	}
	v.checkFonts(b.Lines)
	if b.Lines["series"] == 0 {
		v.fail("the book `%s` has no `series`: name the series that its boards come from", b.Name)
	}
	if b.Last != 0 && b.Last < b.First || b.LastDay != 0 && b.LastDay < b.FirstDay {
		v.report(b.Lines["last"], "`last` comes before `first`: swap them")
	}
	v.settlePages(b)
	v.checkIssues(b)
	v.checkPrinter(b)
	return b
}

// keptBack reports whether a book would give away what is to be sold, to appear in a
// newspaper, or to wait for next week.
func (b *Book) keptBack() bool {
	return b.ForSale() || b.Panel || b.OneFile && b.Solutions == SolutionsPrevious
}

// MostSolutionsPerPage is five across and six down.
const MostSolutionsPerPage = 30

// settlePages gives the defaults, and makes the checks, that depend on the sort of book.
func (v value) settlePages(b *Book) {
	if b.Lines["rules"] == 0 {
		b.Rules = !b.Weekly || b.Worksheet || slices.Contains(b.Extras, "rules")
	}
	if b.Worksheet && b.Lines["solutions"] == 0 {
		b.Solutions = SolutionsSeparate
	}
	if b.Worksheet && (b.Fold || b.Paperback()) {
		v.report(b.Lines["worksheet"], "a worksheet is loose sheets, so it cannot be folded or be a paperback: take out `fold` and `printer`, or `worksheet`")
	}
	if b.Panel && b.Lines["solutions"] == 0 {
		b.Solutions = SolutionsPrevious
	}
}

// checkIssues makes the checks that depend on how often a book comes out.
func (v value) checkIssues(b *Book) {
	switch {
	case b.Panel && !b.Daily:
		v.report(b.Lines["panel"], "a panel holds one day's puzzles: write `every: day` beside it")
	case b.Daily && !b.Panel:
		v.report(b.Lines["every"], "`every: day` makes a newspaper's panel: add `panel: true`, or write `every: week` for a booklet")
	case b.OneFile && !b.Weekly:
		v.report(b.Lines["one-file"], "`one-file` joins a book's weekly issues: write `every: week` beside it, or remove the line")
	}
	if b.Solutions == SolutionsPrevious && !b.Weekly && !b.Daily && !b.Panel {
		v.report(b.Lines["solutions"], "`solutions: previous` prints the answers to the issue before, and this book has one issue: add `every: week`, or use `separate`")
	}
}

func (v value) checkPrinter(b *Book) {
	switch {
	case b.Paper.Tablet() && (b.Fold || b.Paperback()):
		v.report(b.Lines["paper"], "`paper: tablet` is for a screen, so it cannot be folded or be a paperback: take out `fold` and `printer`, or use another `paper`")
	case b.Paperback() && b.Fold:
		v.report(b.Lines["fold"], "a paperback's printer takes single pages only: take out `fold` or `printer`")
	case b.Paperback() && b.OneFile:
		v.report(b.Lines["one-file"], "`one-file` joins issues that each have a cover, and a paperback has one: take out `every` and `one-file` to make one book of the weeks")
	}
	if b.Printer == OtherPrinter && b.Lines["spine"] == 0 && !b.Cover.None {
		v.report(b.Lines["printer"], "`printer: other` needs the spine's width from your printer's template: add a line such as `spine: 12mm`")
	}
	for _, key := range []string{"spine", "bleed", "margin"} {
		if b.Lines[key] > 0 && b.Printer != OtherPrinter && b.Printer != "" {
			v.report(b.Lines[key], "`%s` goes with `printer: other`: write that beside it, or remove the line", key)
		}
	}
}

// joinBook checks a book against the series that it names, and gives it the site's defaults.
func (r *reader) joinBook(b *Book, site *Site) {
	b.Title = cmp.Or(b.Title, site.Title)
	if b.Font == "" {
		b.Font, b.FontBold = site.Font, site.FontBold
	}
	r.joinLook(b, site.Look)
	names := lists.Map(site.Series, func(s *Series) string { return s.Name })
	var drawn []*Series
	for _, name := range b.Series {
		switch at := slices.IndexFunc(names, func(known string) bool { return strings.EqualFold(known, name) }); {
		case at < 0 && (len(names) == 0 || len(r.problems) > maxEntries): // a suggestion for each of very many would be slow
			r.report(b.Lines["series"], "there is no series called `%s`: add it under `series`", name)
		case at < 0:
			r.report(b.Lines["series"], "there is no series called `%s`: %s", name, problem.Suggest(name, names))
		case !slices.Contains(drawn, site.Series[at]):
			drawn = append(drawn, site.Series[at])
		}
	}
	b.Series = nil
	for _, s := range drawn {
		b.Series = append(b.Series, s.Name)
		r.checkDrawsOn(b, s)
	}
	undated := len(drawn) > 0 && !slices.ContainsFunc(drawn, func(s *Series) bool { return !s.numbered() })
	for key, text := range map[string]string{"title": b.Title, "subtitle": b.Subtitle} {
		if undated && !b.Weekly && b.Lines[key] > 0 && strings.Contains(text, "{date}") {
			r.report(b.Lines[key], "{date} stands for a book's first day, and this book has no series with dates: remove {date}")
		}
	}
}

// TakesLevel reports whether the book's `levels` let a level in.
func (b *Book) TakesLevel(level grid.Level) bool {
	return len(b.Levels) == 0 || slices.Contains(b.Levels, level)
}

// numbered is not simply the opposite of Dated: a series with a mistake in it is neither.
func (s *Series) numbered() bool { return s.Count != nil || s.Own() && !s.Dated() }

func (r *reader) checkDrawsOn(b *Book, s *Series) {
	if b.Online && !s.Online {
		r.report(b.Lines["series"], "the book `%s` would put the print-only series `%s` online: add `online: false` to the book", b.Name, s.Name)
	}
	if b.Daily && s.numbered() {
		r.report(b.Lines["every"], "`every: day` needs a series with dates, and `%s` is numbered: name a series that has `start`", s.Name)
	}
	if b.Weekly && s.numbered() {
		r.report(b.Lines["every"], "`every: week` needs a series with dates, and `%s` is numbered: remove the line, or name a series that has `start`", s.Name)
	}
	for _, bound := range []struct {
		key    string
		number int
		date   day.Day
	}{{"first", b.First, b.FirstDay}, {"last", b.Last, b.LastDay}} {
		if bound.number != 0 && s.Dated() {
			r.report(b.Lines[bound.key], "the series `%s` goes by dates: write `%s` as a date, such as %s", s.Name, bound.key, s.Start)
		}
		if bound.date != 0 && s.numbered() {
			r.report(b.Lines[bound.key], "the series `%s` is numbered: write `%s` as a number, such as 10", s.Name, bound.key)
		}
	}
}

// distinct reads each item, and drops repeats and those that could not be read.
func distinct[T comparable](items []value, read func(value) T) []T {
	members := lists.Distinct(lists.Map(items, read), func(member T) T { return member })
	return slices.DeleteFunc(members, func(member T) bool { return member == *new(T) })
}

func (v value) seriesName() string {
	name, _ := v.word("play")
	return name
}

func (v value) anyLevel() grid.Level { return v.level(append(grid.Levels[:], grid.Beyond)) }

func (v value) every() (weekly, daily bool) {
	period := v.choice("week", "day")
	return period == "week", period == "day"
}

func (v value) extras() []string {
	if v.node.Kind == yaml.SequenceNode && len(v.node.Content) == 0 {
		return nil
	}
	return distinct(v.words(), func(v value) string { return v.choice("rules", "strategy", "hints", "sea-battle") })
}

func (v value) numberOrDate() (int, day.Day) {
	if len(v.node.Value) >= len("4.1.2027") {
		return 0, v.date()
	}
	return v.number(1, MaxBoards), 0
}

func (v value) solutions() Solutions {
	switch yes, ok := parseYesOrNo(v.node.Value); {
	case yes:
		return SolutionsBack
	case ok:
		return SolutionsNone
	}
	return Solutions(v.choice(string(SolutionsBack), string(SolutionsSeparate), string(SolutionsPrevious), string(SolutionsNone)))
}
