package book

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"fleetpress/generator/internal/boardbox"
	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/pdf"
)

// mostOnASide is how many boards a worksheet puts on a side, however small they are.
const mostOnASide = 12

// side is one page of a worksheet: the room that its boards have, and how many it has places for.
type side struct {
	room   pdf.Box
	boards int
}

// addWorksheet sets a heading, the boards and any answers to the issue before, on as few sides as it can.
func (t *typesetter) addWorksheet() error {
	need, err := t.need(t.boards)
	if err != nil {
		return err
	}
	w := &worksheet{typesetter: t, need: need, head: t.worksheetHead(), foot: t.worksheetFoot(), known: map[side]boardbox.Layout{}}
	w.mostToCutOut = mostToCutOut(t.boards)
	sides := w.roomiestSides()
	answersApart := sides == nil && w.foot != nil
	if answersApart {
		w.foot = nil
		sides = w.roomiestSides()
	}
	if sides == nil && t.book.PerPage <= 1 { // in large print, the rules can fill a side
		t.pages, w.head = append(t.pages, flow("", w.head.Pages(t.area().H))...), nil
		sides = w.fewestSides()
	}
	if sides == nil {
		return t.tooSmall([]boardbox.Need{need}, w.room(true, false), max(1, t.book.PerPage))
	}
	w.addSides(sides)
	if answersApart {
		return t.addSolutions()
	}
	return nil
}

// worksheet shares boards between sides, of which the first has the head and the last the foot.
type worksheet struct {
	*typesetter
	need       boardbox.Need
	head, foot typeset.Column
	known      map[side]boardbox.Layout
	// mostToCutOut is the most pictures that any board lacks. Each side has those of its boards at its foot.
	mostToCutOut int
}

// roomiestSides gives a child larger squares to draw or glue in than a digit needs, if the paper has room for them.
func (w *worksheet) roomiestSides() []side {
	least := w.need.Least
	if wanted := squareForAChild(w.boards); wanted > least && w.book.PerPage == 0 {
		w.need.Least = wanted
		clear(w.known)
		if sides := w.fewestSides(); sides != nil {
			return sides
		}
		w.need.Least = least
		clear(w.known)
	}
	return w.fewestSides()
}

func (w *worksheet) room(first, last bool) pdf.Box {
	room, gap := w.area(), w.style.Body.Size*1.3
	if first && w.head != nil {
		room = room.Below(room.Y + w.head.Height() + gap)
	}
	if last && w.foot != nil {
		room.H -= w.foot.Height() + gap
	}
	return room
}

// layout arranges a side's boards, as large as leaves room for their pictures to cut out.
func (w *worksheet) layout(s side) boardbox.Layout {
	best, known := w.known[s]
	if known {
		return best
	}
	if w.mostToCutOut == 0 {
		best = w.arrange(w.need, s.room, s.boards)
	} else {
		best = w.arrangeAboveCutOuts(s)
	}
	w.known[s] = best
	return best
}

// arrange may leave cells empty, unless `per-page` is set.
func (w *worksheet) arrange(need boardbox.Need, room pdf.Box, boards int) (best boardbox.Layout) {
	least, most := boards, mostOnASide
	if w.book.PerPage > 0 {
		least, most = w.book.PerPage, w.book.PerPage
	}
	for cells := least; cells <= most; cells++ {
		for _, l := range []boardbox.Layout{boardbox.BestTiling(need, room, cells, w.setter().Stacked), boardbox.BestTiling(need, room, cells, w.setter().SideBySide)} {
			if w.worth(l, boards) > w.worth(best, boards) {
				best = l
			}
		}
	}
	return best
}

// worth ranks layouts by their squares. Once those can be written in, looks count too: a
// full side is better, and so is one with no captions between its boards.
func (w *worksheet) worth(l boardbox.Layout, boards int) float64 {
	if l.Square < w.need.Least {
		return l.Square - w.need.Least
	}
	worth := l.Square * math.Pow(0.93, float64(l.Tiles.Cells()-boards))
	if l.Beside {
		worth *= 0.75
	}
	return worth
}

// fullSide has as many boards as can be written in, which may be none.
func (w *worksheet) fullSide(first, last bool) side {
	s := side{w.room(first, last), mostOnASide}
	if w.book.PerPage > 0 {
		s.boards = w.book.PerPage
	}
	for s.boards > 0 && w.layout(s).Square < w.need.Least {
		s.boards--
	}
	return s
}

// fewestSides returns nil if no number of sides would hold the boards.
func (w *worksheet) fewestSides() []side {
	if only := w.fullSide(true, true); only.boards >= len(w.boards) {
		return []side{{only.room, len(w.boards)}}
	}
	first, middle, last := w.fullSide(true, false), w.fullSide(false, false), w.fullSide(false, true)
	if first.boards == 0 || last.boards == 0 || first.boards >= len(w.boards) {
		return nil
	}
	between := (max(0, len(w.boards)-first.boards-last.boards) + middle.boards - 1) / middle.boards
	return w.evened(slices.Concat([]side{first}, slices.Repeat([]side{middle}, between), []side{last}))
}

// evened gives up places that no board needs, wherever that makes the smallest squares larger.
func (w *worksheet) evened(sides []side) []side {
	spare := -len(w.boards)
	for _, s := range sides {
		spare += s.boards
	}
	best := slices.Clone(sides)
	for ; spare > 0 && w.book.PerPage == 0; spare-- {
		crowded := &sides[slices.Index(sides, w.mostCrowded(sides))]
		if crowded.boards == 1 {
			break
		}
		if crowded.boards--; w.layout(w.mostCrowded(sides)).Square > w.layout(w.mostCrowded(best)).Square {
			best = slices.Clone(sides)
		}
	}
	return best
}

func (w *worksheet) mostCrowded(sides []side) side {
	return slices.MinFunc(sides, func(a, b side) int { return cmp.Compare(w.layout(a).Square, w.layout(b).Square) })
}

// addSides fills the sides in turn, with every board at one size.
func (w *worksheet) addSides(sides []side) {
	w.need.Most = w.layout(w.mostCrowded(sides)).Square
	clear(w.known)
	rest := w.boards
	for i, s := range sides {
		boards, first, l := rest[:min(s.boards, len(rest))], len(w.boards)-len(rest), w.layout(s)
		pg := w.addPage("", func(p *pdf.Page, area pdf.Box) {
			if i == 0 {
				w.head.Draw(p, area.X, area.Y)
			}
			for k, b := range boards {
				w.drawBoard(p, l.Tiles.Cell(w.aboveCutOuts(s, l.Square), k), l, b)
			}
			cutOuts := w.cutOuts(boards, first, l.Square)
			area.H -= cutOuts.Height()
			cutOuts.Draw(p, area.X, area.Bottom())
			if i == len(sides)-1 {
				w.foot.Draw(p, area.X, area.Bottom()-w.foot.Height())
			}
		})
		pg.opens, pg.bare = true, len(sides) == 1
		rest, w.boardPage = rest[len(boards):], append(w.boardPage, slices.Repeat([]*page{pg}, len(boards))...)
	}
}

// worksheetHead is the title and the logo, the lines for a name and a date, and the rules.
func (t *typesetter) worksheetHead() typeset.Column {
	width, size := t.area().W, t.style.Body.Size
	logoHeight := t.style.Title.Size * 1.6
	logoWidth, drawLogo := t.style.Logo(logoHeight)
	measure := width - logoWidth - size
	block, _ := typeset.FitTitle(t.style.Title, measure, 1.5*t.style.Title.Size, t.style.Heading.Size, t.title)
	title := typeset.Displayed(0, measure, pdf.Left, block)
	title = append(title, typeset.Plain(size*0.2, measure, t.style.Body.In(t.style.Soft), t.sheetSubtitle())...)
	height := title.Height()
	if logoWidth > 0 {
		height = max(height, logoHeight)
	}
	head := typeset.Column{{Height: height, Draw: func(p *pdf.Page, x, y float64) {
		title.Draw(p, x, y+(height-title.Height())/2)
		drawLogo(p, x+width-logoWidth, y)
	}}, t.nameAndDate(width)}
	if !t.book.Rules {
		return head
	}
	style, space := t.style.Body.Sized((size+t.style.Small.Size)/2), size*1.2
	for _, b := range t.boardOfEachKind() {
		if isForAChild(b) {
			head, space = append(head, t.childsRule(b, width).After(space)...), size*0.6
			continue
		}
		name := pdf.Span{Text: t.style.Say("worksheet.rules", "kind", t.sizedName(b, t.boardOfEachKind())) + " ", Style: t.style.Strong.Sized(style.Size).In(t.style.Accent)}
		head = append(head, typeset.Paragraph(space, 0, width, 1.3, name, pdf.Span{Text: strings.Join(t.ruleLines(b), " "), Style: style})...)
		head, space = append(head, t.symbolRow(b, width)...), size*0.4
	}
	return head
}

func (t *typesetter) nameAndDate(width float64) typeset.Strip {
	size := t.style.Body.Size
	return typeset.Strip{Height: size * 2.6, Draw: func(p *pdf.Page, x, y float64) {
		y += size * 2.4
		field := func(key string, from, to float64) {
			label := t.style.Strong.Shorten(t.style.Say("worksheet."+key), (to-from)*width*0.7)
			end := p.Text(x+from*width, y, t.style.Strong, label)
			p.Segment(end+size/2, y+1, x+to*width, y+1, pdf.Paint{Stroke: t.style.Soft, Width: max(0.6, t.style.Pen.ThinnestLine)})
		}
		field("name", 0, 0.6)
		field("date", 0.64, 1)
	}}
}

// worksheetFoot is the answers to the issue before, as small as can be read. It is nil if there are none.
func (t *typesetter) worksheetFoot() typeset.Column {
	if t.book.Solutions != config.SolutionsPrevious || t.previous == nil {
		return nil
	}
	width, gap := t.area().W, t.style.Body.Size
	boards, squares := t.previous.boards, boardbox.WidestSolution(t.previous.boards)
	across := max(1, int((width+gap)/(max(squares*t.style.LeastToRead(), t.style.Strong.Width(t.puzzleName(len(boards))))+gap)))
	rows := (len(boards) + across - 1) / across
	side := min(squares*t.style.EasyToRead(), (width+gap)/float64((len(boards)+rows-1)/rows)-gap)
	if rows > 1 || len(boards) > across-2 {
		side = min(side, (width+gap)/float64(across)-gap)
	}
	foot := typeset.Column{{Height: gap * 0.5, Draw: func(p *pdf.Page, x, y float64) { p.Segment(x, y, x+width, y, t.style.Hairline()) }}}
	foot = append(foot, typeset.Plain(0, width, t.style.Overline(), t.solutionsTitle())...)
	pitch := max(side+gap, (width+gap)/float64(across))
	for start := 0; start < len(boards); start += across {
		foot = append(foot, typeset.Strip{Space: gap * 0.4, Height: t.setter().SolutionCaptionHeight() + side, Draw: func(p *pdf.Page, x, y float64) {
			for i, b := range boards[start:min(start+across, len(boards))] {
				t.drawSolution(p, pdf.Box{X: x + float64(i)*pitch, Y: y, W: side}, b, start+i+1)
			}
		}})
	}
	return foot
}
