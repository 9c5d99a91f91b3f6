package book

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
)

// editionRecipe hashes what all of an edition's issues are made from.
func (p *planner) editionRecipe(e *edition) [sha256.Size]byte {
	settings := *e.Book
	settings.Line, settings.Lines = 0, nil // moving a book within the file changes nothing
	inputs := fmt.Appendf(p.siteRecipe(e.faces), "%#v %q", settings, e.site.Title)
	for _, s := range e.series {
		inputs = fmt.Appendf(inputs, "%q %t", s.Title, s.Online)
	}
	for _, articles := range [][]*article{e.before, e.after} {
		for _, a := range articles {
			inputs = fmt.Appendf(inputs, "%q", a.source)
		}
	}
	return sha256.Sum256(inputs)
}

// siteRecipe lists what every PDF of the site is made from.
func (p *planner) siteRecipe(faces typefaces) []byte {
	return fmt.Appendf(nil, "%x %x %q %q", p.wordsHash, faces.hash, p.Config.URL, p.Config.Language)
}

// recipe adds an issue's boards to its edition's recipe. It runs over every board on
// every build, so it copies bytes and formats nothing.
func (is *issue) recipe(shared [sha256.Size]byte) [sha256.Size]byte {
	const bytesPerBoard = 450
	inputs := append(make([]byte, 0, len(is.boards)*bytesPerBoard), shared[:]...)
	number := func(n int) { inputs = binary.AppendVarint(inputs, int64(n)) }
	texts := func(texts ...string) {
		number(len(texts))
		for _, text := range texts {
			inputs = append(append(inputs, text...), 0)
		}
	}
	for _, b := range is.boards {
		texts(b.ID, b.Kind, b.Level.String(), b.Givens, b.Shown, b.Solution.Digits, b.Solution.Ships)
		texts(b.Labels...)
		number(len(b.Fleet))
		for _, length := range b.Fleet {
			number(length)
		}
		for _, counts := range [][]*int{b.Rows, b.Cols} {
			number(len(counts))
			for _, count := range counts {
				if count == nil {
					number(-1)
				} else {
					number(*count)
				}
			}
		}
	}
	return sha256.Sum256(inputs)
}
