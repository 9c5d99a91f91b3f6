package book

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/panel"
	"fleetpress/generator/internal/pdf"
)

// notForPanels is the settings that only a book of several pages has a use for.
var notForPanels = []string{
	"worksheet", "fold", "duplex", "printer", "large-print", "per-page", "solutions-per-page", "cover", "before", "after", "extras", "isbn", "blurb",
}

// panelJobs lists a PDF and a PNG for each day that is wholly dealt.
func (p *planner) panelJobs(book *config.Book) []Job {
	e := p.edition(book)
	if err := e.checkPanel(); err != nil {
		p.problems.Include(config.File, 0, err)
		return nil
	}
	shared, size := p.editionKey(e), panel.Size{Width: book.Paper.Width, Height: book.Paper.Height}
	var jobs []Job
	unlike := map[string]*panel.Panel{}
	for _, d := range e.days() {
		unlike[likeness(d.Panel)] = d.Panel
		jobs = append(jobs, d.jobs(size, cacheKey(d.cacheKey(shared), serials(d.Panel), d.Title))...)
	}
	if panels := slices.Collect(maps.Values(unlike)); !panel.Fits(panels, size) {
		p.problems.Include(config.File, 0, e.panelTooSmall(panels, size))
	}
	if jobs != nil {
		jobs[0].Notes = e.notes
	}
	return jobs
}

func (e *edition) checkPanel() error {
	for _, key := range notForPanels {
		if line := e.book.Lines[key]; line > 0 {
			return e.refuse(line, "is a panel, which has no use for `%s`: remove the line", key)
		}
	}
	switch {
	case e.book.Online:
		return e.refuse(e.line("online"), "is a panel, and online it would give away the days to come: remove `online`, and find its files in print/")
	case e.book.Solutions == config.SolutionsSeparate:
		return e.refuse(e.line("solutions"), "is a panel, whose `solutions` are previous, back or none: choose one, and use `fleetpress export` for solutions on their own")
	}
	return e.checkSelection()
}

// dayPanel is an issue that is one day's panel.
type dayPanel struct {
	*issue
	*panel.Panel
	day day.Day
}

func (e *edition) days() (days []dayPanel) {
	puzzles := map[day.Day][]panel.Puzzle{}
	for _, s := range e.series {
		for i, b := range s.Boards {
			if e.takes(b) {
				puzzles[b.Day] = append(puzzles[b.Day], e.panelPuzzle(b, i+1))
			}
		}
	}
	for _, d := range slices.Sorted(maps.Keys(puzzles)) {
		if slices.ContainsFunc(e.series, func(s *catalog.Series) bool { return s.Awaits(e.book, d) }) {
			continue
		}
		today := e.dayPanel(d, puzzles[d])
		if last := len(days) - 1; e.book.Solutions == config.SolutionsPrevious && last >= 0 {
			today.previous, today.Solutions, today.SolutionsTitle = days[last].issue, days[last].Puzzles, e.previousTitle(d, days[last].day)
		}
		days = append(days, today)
	}
	return days
}

func (e *edition) dayPanel(d day.Day, puzzles []panel.Puzzle) dayPanel {
	is := e.issue(d, lists.Map(puzzles, func(p panel.Puzzle) *catalog.Board { return p.Board }))
	p := &panel.Panel{Words: e.style.Words, Faces: e.style.Faces, Puzzles: puzzles, Subtitle: is.dated(e.book.Subtitle)}
	if e.book.Lines["title"] > 0 {
		p.Title = is.datedWith(e.book.Title, noBreak)
	}
	switch e.book.Solutions {
	case config.SolutionsBack:
		p.Solutions, p.SolutionsTitle = puzzles, e.style.Say("solutions.title")
	case config.SolutionsPrevious:
		p.SolutionsTitle = e.style.Words.Say("panel.to-come")
	}
	if is.address(puzzles[0].Board) != "" && e.style.Faces.Check(e.site.URL) == nil {
		p.Address = e.site.URL
	}
	return dayPanel{is, p, d}
}

func (e *edition) panelPuzzle(b *catalog.Board, serial int) panel.Puzzle {
	p := panel.Puzzle{Board: b, Name: b.Series.Title, Serial: serial}
	if p.Name == "" {
		p.Name = e.kindWords(b, "name")
	}
	credits := []string{b.Credits.Title}
	if b.Credits.Author != "" {
		credits = append(credits, e.style.Say("by", "author", b.Credits.Author))
	}
	credit := strings.TrimSpace(strings.Join(credits, " "))
	if err := e.style.Faces.Check(credit); err != nil {
		e.note("series", "leaves out the title and author of %s, in which %v.", b.ID, err)
	} else {
		p.Credit = credit
	}
	return p
}

func (e *edition) previousTitle(today, previous day.Day) string {
	if previous == today-1 {
		return e.style.Words.Say("panel.yesterday")
	}
	return e.style.Words.Say("panel.earlier", "date", e.style.Words.Date("day", previous))
}

func serials(p *panel.Panel) []int {
	return lists.Map(slices.Concat(p.Puzzles, p.Solutions), func(b panel.Puzzle) int { return b.Serial })
}

// likeness is the same for panels that need the same room, so that only one of them is measured.
func likeness(p *panel.Panel) string {
	text := fmt.Append(nil, len(p.Puzzles), len(p.Title), len(p.Subtitle), len(p.SolutionsTitle))
	for _, b := range slices.Concat(p.Puzzles, p.Solutions) {
		text = fmt.Append(text, b.Name, sizedKindOf(b.Board), len(b.Clues.Shape().Fleet), len(b.Credit))
	}
	return string(text)
}

func (e *edition) panelTooSmall(panels []*panel.Panel, size panel.Size) error {
	mend := "take out a series"
	if sizes := panel.SizesThatFit(panels, size); sizes != nil {
		named := lists.Map(sizes, func(s panel.Size) string { return fmt.Sprintf("`paper: %.0fx%.0fmm`", s.Width/pdf.MM, s.Height/pdf.MM) })
		mend = strings.Join(named, " or ") + " would fit"
	}
	return e.refuse(e.line("paper"), "has too little room for puzzles that can be written in: %s", mend)
}

func (d dayPanel) jobs(size panel.Size, key [32]byte) []Job {
	document := func() (*pdf.Document, error) {
		page, err := d.Page(size)
		if err != nil {
			return nil, d.panelTooSmall([]*panel.Panel{d.Panel}, size)
		}
		return &pdf.Document{Pages: []*pdf.Page{page}, Title: d.style.Joined(d.title, d.day.String()), Language: d.site.Language}, nil
	}
	job := func(extension string, write func(*pdf.Document) ([]byte, error)) Job {
		return Job{
			Download: catalog.Download{
				Path: d.book.Name + "/" + d.day.String() + extension, Book: d.book, Part: catalog.Pages, Title: d.title, Week: d.day, Boards: len(d.boards),
			},
			CacheKey: cacheKey(key, extension),
			Render: func() ([]byte, error) {
				laidOut, err := document()
				if err != nil {
					return nil, err
				}
				return write(laidOut)
			},
		}
	}
	asPDF, asPNG := job(".pdf", d.Faces.Write), job(".png", d.writePNG)
	asPDF.Document = document
	return []Job{asPDF, asPNG}
}

func (d dayPanel) writePNG(document *pdf.Document) ([]byte, error) {
	const dpi, mostPixels = 300, 50e6 // which a broadsheet's page is within
	page := document.Pages[0]
	data, err := page.PNG(int(min(dpi, pdf.Inch*math.Sqrt(mostPixels/page.Width/page.Height))))
	if err != nil {
		_, explained := d.Faces.Write(document) // which knows the mend for a character that cannot be printed
		return nil, cmp.Or(explained, err)
	}
	return data, nil
}
