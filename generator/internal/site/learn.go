package site

import (
	"cmp"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/hint"
	"fleetpress/generator/internal/ladder"
	"fleetpress/generator/internal/learn"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/puzzle"
)

const courseLayout, lessonLayout = "learn-course", "learn-lesson"

// Lesson teaches the rules of a kind, or one technique.
type Lesson struct {
	ID    string // "digits.x-wing" or "rules.killer"
	Title string
	Path  string
	Stage string // "The rules", or the name of its level
	// Idea explains a technique. A lesson on rules has none, and has Rules in its place.
	Idea  string
	Rules []string
	// Boards is a few of the site's boards that use the technique.
	Boards []*Board
	Next   *Lesson // nil after the last

	site   *Site
	lesson *learn.Lesson
}

// planLessons gives the course its pages. A lesson whose address the site has taken is left out.
func (s *Site) planLessons() error {
	at := slices.IndexFunc(s.pages, func(p *Page) bool { return p.layout == courseLayout })
	if at < 0 {
		return nil
	}
	course := s.pages[at]
	s.LearnPath = course.Path
	planned, err := learn.Course(s.in.Catalog, s.in.Jobs, func(a, b *puzzle.Puzzle) bool { return s.kindOf(a).wording() == s.kindOf(b).wording() })
	for _, each := range planned {
		lesson := s.newLesson(each)
		if s.paths.Find(lesson.Path) != "" || s.paths.Find(strings.TrimSuffix(lesson.Path, "/"+homePath)) != "" {
			continue
		}
		if len(s.lessons) > 0 {
			s.lessons[len(s.lessons)-1].Next = lesson
		}
		s.lessons = append(s.lessons, lesson)
		s.paths.Add(lesson.Path)
		s.pages = append(s.pages, lesson.page(course))
	}
	return err
}

func (s *Site) newLesson(planned *learn.Lesson) *Lesson {
	folder := strings.TrimSuffix(s.LearnPath, homePath)
	l := &Lesson{ID: planned.ID, Path: folder + strings.ReplaceAll(planned.ID, ".", "-") + "/" + homePath, site: s, lesson: planned}
	if planned.Technique == "" {
		l.Title, l.Stage = s.sizedTitle(s.kindOf(planned.Shown)), s.say("learn.rules.stage")
		l.Rules = s.practiceBoard(planned.Shown, l.Title).Rules()
		return l
	}
	table := planned.Shown.Symbols.Words(s.in.Catalog.Words.For(planned.Shown.Kind, planned.Shown.Clues.Shape().Width))
	l.Title, l.Stage = table.Say(l.ID+".name"), table.Level(planned.Level)
	l.Idea = table.Say("learn.idea." + l.ID)
	l.Boards = lists.Map(planned.Boards, func(b *catalog.Board) *Board { return s.boards[b.ID] })
	return l
}

func (l *Lesson) page(course *Page) *Page {
	return &Page{
		Site: l.site, Path: l.Path, Lesson: l, Unlisted: course.Unlisted, layout: lessonLayout, source: course.source,
		Title: l.site.say("learn.lesson.title", "lesson", l.Title), Description: cmp.Or(l.Idea, strings.Join(l.Rules, " ")),
	}
}

// kindOf words a board's kind. The site need not have it: a lesson may borrow a plain sudoku.
func (s *Site) kindOf(p *puzzle.Puzzle) *Kind {
	size, _ := p.Size()
	for _, kind := range s.Kinds {
		if at := slices.IndexFunc(kind.Sizes, func(k *Kind) bool { return k.Name == p.Kind && k.Size == size }); at >= 0 {
			return kind.Sizes[at]
		}
	}
	return s.newKind(p.Kind, size)
}

// Stage is the lessons of one level, or those on rules.
type Stage struct {
	Title  string
	Groups []LessonGroup
}

// LessonGroup is the lessons of a stage that are about one sort of clue.
type LessonGroup struct {
	Title   string // "" if the whole course is about one sort
	Lessons []*Lesson
}

// Course is the lessons in order.
func (s *Site) Course() []Stage {
	family := func(l *Lesson) string { return ladder.Family(l.lesson.Technique) }
	isMixed := len(lists.Distinct(s.lessons, family)) > 2 // one is the rules
	return lists.Map(lists.Runs(s.lessons, func(l *Lesson) grid.Level { return l.lesson.Level }), func(lessons []*Lesson) Stage {
		groups := lists.Map(lists.Runs(lessons, family), func(alike []*Lesson) LessonGroup {
			if name := family(alike[0]); isMixed && name != "" {
				return LessonGroup{s.say("learn.family." + name), alike}
			}
			return LessonGroup{Lessons: alike}
		})
		return Stage{lessons[0].Stage, groups}
	})
}

// Lesson finds the lesson on a technique, such as "digits.x-wing". It is nil if the site has none.
func (s *Site) Lesson(id string) *Lesson {
	if at := slices.IndexFunc(s.lessons, func(l *Lesson) bool { return l.ID == id }); at >= 0 {
		return s.lessons[at]
	}
	return nil
}

// Figure shows the technique at work, or for a lesson on rules a finished board.
func (l *Lesson) Figure() (Figure, error) {
	if l.Rules != nil {
		drawing := figure.WithFleetList(figure.Solved(l.lesson.Shown), l.lesson.Shown)
		return newFigure(figure.Figure{Drawing: drawing, Title: l.site.say("learn.rules.figure"), Caption: l.site.say("learn.rules.caption")}), nil
	}
	if example := l.lesson.Example; example != nil {
		return newFigure(example.Figure(l.lesson.Shown, l.site.in.Catalog.Words)), nil
	}
	f, err := figure.IllustrateOn(l.lesson.Shown, l.lesson.Technique, l.site.in.Catalog.Words)
	return newFigure(f), err
}

// Position is a board of a lesson, part-way through.
type Position struct {
	Number, Of int
	// Page is the lesson's page with the position as its Board, for the partials of the puzzle page.
	Page *Page
	// Made, Struck, Told and Pencilled are for the script: see learn.Position.
	Made, Struck string
	Told         int
	Pencilled    bool

	chain *grid.Step
}

// Data is the board's clues and the position's steps, as JSON for the script.
func (p Position) Data() (template.JS, error) {
	board, table := p.Page.Board.board.Puzzle, p.Page.Site.in.Catalog.Words
	var more []any
	if p.chain != nil {
		more = append(more, hint.ChainData(board, *p.chain, table))
	}
	data, err := hint.PlayData(board, table, more...)
	return template.JS(data), err
}

// NextNumber is that of the position which follows.
func (p Position) NextNumber() int { return p.Number + 1 }

// Positions is those of the page's lesson.
func (p *Page) Positions() []Position {
	var positions []Position
	for i, each := range p.Lesson.lesson.Positions {
		page := *p
		page.Board = p.Site.practiceBoard(each.Puzzle, p.Lesson.Title)
		positions = append(positions, Position{
			Number: i + 1, Of: len(p.Lesson.lesson.Positions), Page: &page,
			Made: markList(each.Made), Struck: markList(each.Struck), Told: each.Told, Pencilled: each.Pencilled, chain: each.Chain,
		})
	}
	return positions
}

func markList(marks []grid.Mark) string {
	return strings.Join(lists.Map(marks, func(mark grid.Mark) string { return strconv.Itoa(int(mark.Square)*16 + int(mark.Value)) }), " ")
}

// HasChains reports whether the lesson is on a technique beyond the tiers, whose links are drawn on the board.
func (l *Lesson) HasChains() bool { return l.lesson.Example != nil }

// hasPosition reports whether any of the lesson's positions has a fleet, or for false, lacks one.
func (l *Lesson) hasPosition(withFleet bool) bool {
	return slices.ContainsFunc(l.lesson.Positions, func(each learn.Position) bool { return each.Puzzle.HasFleet() == withFleet })
}

// LessonScript bundles the script of a lesson's page, and returns its address. Like a puzzle
// page's, it has only what its boards need.
func (p *Page) LessonScript() (string, error) {
	entry, said := "js/learn/digits-only.js", []string{"learn.practice"}
	if p.Lesson.hasPosition(false) {
		said = append(said, p.Site.playWords(false)...)
	}
	if p.Lesson.hasPosition(true) {
		entry, said = "js/learn/main.js", append(said, p.Site.playWords(true)...)
	}
	if p.Lesson.HasChains() {
		entry, said = "js/learn/chains.js", append(said, "play.long.candidates")
	}
	return p.Script(entry, said...)
}

// LessonStyle does the same for the styles of the board and its controls.
func (p *Page) LessonStyle() (string, error) {
	switch {
	case !p.Lesson.hasPosition(true):
		return p.Style("css/play-digits-only.css")
	case !p.Lesson.hasPosition(false):
		return p.Style("css/play-with-fleet.css")
	}
	return p.Style("css/play.css")
}

// practiceBoard has no page of its own. It stands in the first series, since layouts expect one.
func (s *Site) practiceBoard(p *puzzle.Puzzle, title string) *Board {
	shape := p.Clues.Shape()
	return &Board{
		Title: title, Level: p.Level.String(), Kind: s.kindOf(p), Series: s.Series[0],
		board: &catalog.Board{Puzzle: p}, site: s, fullTitle: title, highestDigit: shape.Digits, hasFleet: len(shape.Fleet) > 0,
	}
}
