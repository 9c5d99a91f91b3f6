package book

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"fleetpress/generator/internal/book/article"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/picture"
	"fleetpress/generator/internal/source"
)

// cacheKey hashes whole values, so that a new field counts without being listed here.
func cacheKey(inputs ...any) [sha256.Size]byte {
	data, err := json.Marshal(inputs)
	if err != nil {
		panic(err) // settings and boards are plain data
	}
	return sha256.Sum256(data)
}

// editionKey covers all that an edition's issues share. It leaves out only other books
// and series, and where in the file the settings stand.
func (p *planner) editionKey(e *edition) [sha256.Size]byte {
	site, book := *e.site, *e.book
	site.Books, site.Series, site.TitleLine, book.Line, book.Lines = nil, nil, 0, 0, nil
	for _, s := range e.series {
		settings := *s.Series
		settings.Line = 0
		site.Series = append(site.Series, &settings)
	}
	return cacheKey(p.wordsHash, site, book, e.files.hashes)
}

func (is *issue) cacheKey(edition [sha256.Size]byte) [sha256.Size]byte {
	inputs := []any{edition[:]}
	boards := is.boards
	if is.previous != nil {
		boards = slices.Concat(is.previous.boards, boards)
	}
	for _, b := range boards {
		place := *b
		place.Puzzle, place.Series, place.Locked = nil, nil, nil
		inputs = append(inputs, b.Puzzle, b.Symbols.String(), fmt.Sprintf("%#v", place))
	}
	return cacheKey(inputs...)
}

// usedFiles is an edition's only way to the site's files, so that each is part of its cache key.
type usedFiles struct {
	site          *source.Files
	hashes        map[string][sha256.Size]byte
	variableFonts []string
}

func newUsedFiles(site *source.Files) *usedFiles {
	return &usedFiles{site: site, hashes: map[string][sha256.Size]byte{}}
}

func (f *usedFiles) Read(name string) ([]byte, error) {
	data, err := f.site.Read(name)
	f.hashes[name] = sha256.Sum256(data)
	return data, err
}

func (f *usedFiles) Text(name string) (string, error) {
	text, err := f.site.Text(name)
	f.hashes[name] = sha256.Sum256([]byte(text))
	return text, err
}

const useStaticFonts = "name its Regular and Bold files, often in a folder called static, as `font:` and `font-bold:`"

// font reads a publisher's font. It returns nil if there is none, or it cannot be used.
func (p *planner) font(files *usedFiles, name string) *pdf.Font {
	if name == "" {
		return nil
	}
	data, err := files.Read(name)
	font, _ := p.fonts.Get(name, func() (font *pdf.Font, _ error) {
		if err != nil {
			p.problems.Include(name, 0, err)
		} else if font, err = pdf.ParseFont(data); errors.Is(err, pdf.ErrVariable) {
			p.problems.Add(name, 0, "this font %v: %s", err, useStaticFonts)
		} else if err != nil {
			p.problems.Add(name, 0, "this font %v: set `font:` in %s to a TrueType (.ttf) file that works, or leave it out", err, config.File)
		}
		return font, nil
	})
	if font != nil && font.Variable() {
		files.variableFonts = append(files.variableFonts, name)
	}
	return font
}

// articles reads the publisher's own pages.
func (p *planner) articles(e *edition, files []string) []*article.Article {
	var articles []*article.Article
	for _, file := range files {
		text, err := e.files.Text(file)
		if err == nil {
			var a *article.Article
			a, err = article.Read(file, text, e.style.Faces, func(name string) (*picture.Picture, error) { return p.picture(e, name) })
			if err == nil {
				articles = append(articles, a)
			}
		}
		p.problems.Include(file, 0, err)
	}
	return articles
}
