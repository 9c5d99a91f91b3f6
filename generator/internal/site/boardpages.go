package site

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"html/template"
	"sync"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/memo"
	"fleetpress/generator/internal/output"
	"fleetpress/generator/internal/site/layout"
)

// A group is the puzzle pages of one series, kind, size and level. They are nearly all of a
// large site, and nearly the same, so they share three things:
//
//   - A part that the layout asks for with `cached` is rendered and minified once.
//   - Links are checked on the first page only.
//   - The first page stands for the rest of the site in the build cache's keys: when a
//     menu, a style or a title changes, so does that page.
//
// That is sound for the built-in layouts. A site's own may read anything anywhere, so with
// them there are no groups, and every puzzle page is made like any other page.
type group struct {
	parts     memo.Map[string, template.HTML] // by template
	firstPage func() ([sha256.Size]byte, error)
}

func (s *Site) planGroups() error {
	settings, err := s.in.Catalog.Files.Text(config.File)
	s.settingsHash = sha256.Sum256([]byte(settings + s.in.Catalog.Words.String()))
	if err != nil || !s.layouts.IsBuiltIn(puzzleLayout) {
		return err
	}
	type groupKey struct {
		series *Series
		kind   *Kind
		level  string
	}
	groups := map[groupKey]*group{}
	for _, p := range s.pages {
		if b := p.Board; b != nil {
			key := groupKey{b.Series, b.Kind, b.Level}
			if groups[key] == nil {
				groups[key] = &group{firstPage: sync.OnceValues(p.checkAndHash)}
			}
			p.group = groups[key]
		}
	}
	return nil
}

func (p *Page) checkAndHash() ([sha256.Size]byte, error) {
	html, err := p.render()
	if err != nil {
		return [sha256.Size]byte{}, err
	}
	hash := sha256.Sum256(html)
	return hash, p.checkLinks(html)
}

// cachedPart is the layouts' `cached`. Outside a group it does what `template` does.
func cachedPart(name string, p *Page) (template.HTML, error) {
	if p.group == nil {
		return p.Site.layouts.Part(p.layout, name, p)
	}
	return p.group.parts.Get(name, func() (template.HTML, error) {
		full, err := p.Site.layouts.Part(p.layout, name, p)
		small, minifyErr := layout.Minify([]byte(full))
		return template.HTML(small), cmp.Or(err, minifyErr)
	})
}

func (p *Page) writeInGroup(inputs [sha256.Size]byte) error {
	first, err := p.group.firstPage()
	if err != nil {
		return err
	}
	checksum, err := p.Site.in.Out.Make(output.CachedFile{
		Name: p.Path, Source: p.source, Inputs: sha256.Sum256(append(first[:], inputs[:]...)),
		Render: p.render,
	})
	p.Site.offline.add(p.Path, checksum, 0)
	return err
}

// previewRaster has the shape that link previews crop to.
var previewRaster = draw.Raster{Width: 1200, Height: 630, Margin: 30}

// writeImages writes the board's SVG file, and its PNG if it has one.
func (b *Board) writeImages(inputs [sha256.Size]byte) error {
	checksum, err := b.site.in.Out.Make(output.CachedFile{
		Name: b.ImagePath(), Source: b.Series.source, Inputs: inputs,
		Render: func() ([]byte, error) {
			return figure.WithFleetList(b.drawing(), b.board.Puzzle).FileSVG(b.FullTitle()), nil
		},
	})
	if b.Day != "" {
		b.site.offline.add(b.ImagePath(), checksum, 0) // for today's page
	}
	if err != nil || b.PicturePath == "" {
		return err
	}
	_, err = b.site.in.Out.Make(output.CachedFile{
		// It has no words and no colours, so it follows from the puzzle alone.
		Name: b.PicturePath, Source: b.Series.source, Inputs: b.puzzleKey(),
		Render: func() ([]byte, error) { return figure.Sheet(b.board.Puzzle).Cropped().PNG(previewRaster) },
	})
	return err
}

// longHintsFile lies beside a board's page, and the service worker keeps the two together.
const longHintsFile = "hints.js"

func (b *Board) writeLongHints(inputs [sha256.Size]byte) error {
	if !b.hasLongHints() {
		return nil
	}
	path := b.ID() + "/" + longHintsFile
	checksum, err := b.site.in.Out.Make(output.CachedFile{Name: path, Source: b.Series.source, Inputs: inputs, Render: b.longHints})
	b.site.offline.add(path, checksum, 0)
	return err
}

// cacheKey hashes all that a board's page and drawing are made from, besides what its group shares.
func (b *Board) cacheKey() [sha256.Size]byte {
	hash := sha256.New()
	fmt.Fprintf(hash, "settings and words %x\n", b.site.settingsHash)
	fmt.Fprintf(hash, "puzzle %x\n", b.puzzleKey())
	fmt.Fprintf(hash, "id %q, title %q, credits %q\n", b.ID(), b.FullTitle(), b.Credits())
	fmt.Fprintf(hash, "future %t, next %q, picture %q\n", b.Future, b.NextPath(), b.PicturePath)
	return [sha256.Size]byte(hash.Sum(nil))
}

// puzzleKey hashes the board's line in the lock, and the symbols that it is drawn with.
func (b *Board) puzzleKey() [sha256.Size]byte {
	return sha256.Sum256(fmt.Appendf(nil, "%s\n%s", b.board.Locked, b.board.Symbols.String()))
}
