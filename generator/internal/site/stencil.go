package site

import (
	"crypto/sha256"
	"errors"
	"html/template"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A stencil is a finished puzzle page with holes where one board differs from the next.
//
// Running a layout and minifying its output costs several times as much as all else
// that a board needs, and gives thousands of pages that are nearly the same. So the
// layout is run once for each group of like boards, on a stand-in whose particulars
// are markers. Filling the holes gives the same bytes as running it on each board.
// That holds only while a layout does no more than print the particulars: one that
// compares or reshapes them gets no stencil, and is run page by page.
type stencil struct {
	text  []string // round the holes, so one more than there are of those
	holes []hole
	links []string // the addresses that have a marker in them
	hash  [sha256.Size]byte
}

type hole struct {
	marker string
	fill   func(b *Board, page []byte) []byte // appends
}

// Markers have the characters that their values may have. If a layout puts one where
// those are escaped, the marker is spoiled and the stencil is given up.
const (
	markerStem  = "qfleetpress"
	nameMarker  = markerStem + "-name"
	nextMarker  = markerStem + "-next"
	keyMarker   = markerStem + "-key"
	titleMarker = markerStem + "Title é,.:"
	svgMarker   = `<svg class="` + markerStem + `"></svg>`
	fleetMarker = `<svg role="` + markerStem + `"></svg>`
	dataMarker  = `{"` + markerStem + `":0}`
)

var holes = []hole{
	{nameMarker, func(b *Board, page []byte) []byte { return append(page, b.Name...) }},
	{nextMarker, func(b *Board, page []byte) []byte { return append(page, b.next.Name...) }},
	{keyMarker, func(b *Board, page []byte) []byte { return append(page, b.Key...) }},
	{titleMarker, func(b *Board, page []byte) []byte { return append(page, b.Title...) }},
	{svgMarker, (*Board).appendSVG},
	{fleetMarker, func(b *Board, page []byte) []byte { return b.site.appendFleetSVG(page, b.board.Puzzle) }},
	{dataMarker, (*Board).appendData},
}

// plainTitle matches the titles that neither HTML nor the minifier would change.
var plainTitle = regexp.MustCompile(`^[\pL\pN\pM,.:-]+( [\pL\pN\pM,.:-]+)*$`)

// group is all that the boards of one stencil have in common.
type group struct {
	series          *Series
	kind            *Kind
	level           string
	future, hasNext bool
}

// stencilFor returns the stencil of a board's page, or nil if the page must be rendered by itself.
func (s *Site) stencilFor(b *Board) *stencil {
	if s.layouts.forStencils == nil || !plainTitle.MatchString(b.Title) {
		return nil
	}
	key := group{b.Series, b.Kind, b.Level, b.Future, b.next != nil}
	once, ok := s.stencils.Load(key)
	if !ok {
		once, _ = s.stencils.LoadOrStore(key, sync.OnceValue(func() *stencil { return s.cutStencil(b) }))
	}
	return once.(func() *stencil)()
}

// cutStencil returns nil at any fault. Rendering the page by itself then reports a real one.
func (s *Site) cutStencil(b *Board) *stencil {
	standIn := *b
	standIn.isStandIn = true
	standIn.Name, standIn.Title, standIn.Key = nameMarker, titleMarker, keyMarker
	if b.Day != "" {
		standIn.Day = nameMarker
	}
	if b.next != nil {
		standIn.next = &Board{Name: nextMarker, Series: b.Series}
	}
	page := standIn.page()
	var r renderer
	html, err := r.render(s.layouts.forStencils, page)
	if err != nil {
		return nil
	}
	st := cutHoles(string(html))
	addresses, _ := scan(html)
	for _, address := range addresses {
		if strings.Contains(address, markerStem) {
			st.links = append(st.links, address)
		} else if !s.leadsSomewhere(b.page(), address) {
			return nil
		}
	}
	if slices.ContainsFunc(st.text, func(text string) bool { return strings.Contains(text, markerStem) }) {
		return nil
	}
	return st
}

func cutHoles(html string) *stencil {
	st := &stencil{hash: sha256.Sum256([]byte(html))}
	for {
		at, first := len(html), hole{}
		for _, h := range holes {
			if i := strings.Index(html, h.marker); i >= 0 && i < at {
				at, first = i, h
			}
		}
		st.text = append(st.text, html[:at])
		if at == len(html) {
			return st
		}
		st.holes, html = append(st.holes, first), html[at+len(first.marker):]
	}
}

// fill appends a board's page.
func (st *stencil) fill(b *Board, page []byte) []byte {
	for i, h := range st.holes {
		page = h.fill(b, append(page, st.text[i]...))
	}
	return append(page, st.text[len(st.holes)]...)
}

// addresses is the links of a board's page that cutting the stencil did not check.
func (st *stencil) addresses(b *Board) []string {
	filled := slices.Clone(st.links)
	for i := range filled {
		for _, h := range holes {
			if strings.Contains(filled[i], h.marker) {
				filled[i] = strings.ReplaceAll(filled[i], h.marker, string(h.fill(b, nil)))
			}
		}
	}
	return filled
}

// unmarkable matches what a marker cannot stand in for: a number, and a lookup that may find nothing.
var unmarkable = regexp.MustCompile(`\.(Number|PagePath)\b`)

var errNoStencil = errors.New("the layout looks into a board's particulars")

// stencilTemplates returns the puzzle layout with the functions that look into their
// arguments replaced by ones that fail on a marker. It is nil if the layout can have no stencil.
func (l *layouts) stencilTemplates() (*template.Template, error) {
	for file, text := range l.texts {
		if name := templateName(file); unmarkable.MatchString(text) && (name == puzzleLayout+".html" || !isPageLayout(name)) {
			return nil, nil
		}
	}
	equal := func(a, b string) (bool, error) {
		if strings.Contains(a+b, markerStem) {
			return false, errNoStencil
		}
		return a == b, nil
	}
	guards := template.FuncMap{"eq": equal}
	for name := range strings.FieldsSeq("ne lt le gt ge len index slice printf html js urlquery") {
		guards[name] = func(...any) (any, error) { return nil, errNoStencil }
	}
	set, err := l.pages[puzzleLayout].Clone()
	if err != nil {
		return nil, err
	}
	return set.Funcs(guards), nil
}
