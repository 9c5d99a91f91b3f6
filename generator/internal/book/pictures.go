package book

import (
	"fmt"
	"math"
	"slices"

	"fleetpress/generator/internal/book/theme"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/picture"
)

// picture reads one of the publisher's pictures, which then counts towards the edition's cache key.
func (p *planner) picture(e *edition, name string) (*picture.Picture, error) {
	data, err := e.files.Read(name)
	if err != nil {
		return nil, err
	}
	return p.pictures.Get(name, func() (*picture.Picture, error) { return picture.Open(name, data) })
}

func (p *planner) themePictures(e *edition) theme.Pictures {
	read := func(name string) *picture.Picture {
		if name == "" {
			return nil
		}
		pic, err := p.picture(e, name)
		p.problems.Include(name, 0, err)
		return pic
	}
	return theme.Pictures{Logo: read(e.book.Look.Logo), Front: read(e.book.Cover.Front), Back: read(e.book.Cover.Back)}
}

// measure notes each picture that is too coarse for its size in print, and refuses tables
// that are too wide. It needs no typesetting, so a PDF that is cached has its notes too.
func (p *planner) measure(e *edition) {
	least := e.printer.LeastDPI
	placed := func(pic *picture.Picture, box pdf.Box) {
		// A picture that was made to the size may still be a pixel short.
		if dpi := math.Round(pic.DPI(box)); dpi < least {
			e.notes = append(e.notes, fmt.Sprintf(
				"%s: prints at only %.0f dpi in the book `%s`, and may look blurred. For %.0f dpi, use a picture of at least %.0f×%.0f pixels.",
				pic.Name, dpi, e.book.Name, least, math.Ceil(box.W/pdf.Inch*least), math.Ceil(box.H/pdf.Inch*least)))
		}
	}
	f := e.newFrame(pageSize(e.book))
	page := pdf.Box{W: f.width, H: f.height}
	if e.printer.Binds {
		sheet := e.printer.Cover(e.book.Paper, 0)
		page = pdf.Box{W: sheet.Spine.X, H: sheet.Whole.H}
	}
	e.theme.Measure(page, placed)
	e.noteCropping(page)
	for _, a := range slices.Concat(e.before, e.after) {
		p.problems.Include(config.File, 0, a.Measure(e.style, f.area(1), placed))
	}
}

// noteCropping notices a picture with the title on it that is of another shape than the cover, and so may lose words.
func (e *edition) noteCropping(cover pdf.Box) {
	const leastKept = 0.9
	for _, art := range e.theme.Lettered() {
		shape := cover.W / cover.H
		if kept := min(shape/art.Aspect(), art.Aspect()/shape); kept < leastKept {
			e.notes = append(e.notes, fmt.Sprintf(
				"%s: loses %.0f%% to cropping in the book `%s`, which may cut its words. Give it the cover's shape: %.0f×%.0f mm.",
				art.Name, 100*(1-kept), e.book.Name, cover.W/pdf.MM, cover.H/pdf.MM))
		}
	}
}
