package site

import (
	"crypto/sha256"
	"fmt"

	"fleetpress/generator/internal/output"
)

// A board's hints and drawings are most of the work of a large site, and they seldom
// change. So its files come with a recipe, by which a rebuild knows those that it has.

// recipe hashes all that a board's drawings and hints are made from, and whatever
// else one of its files shows. The clues decide the solution.
func (b *Board) recipe(shown []byte) [sha256.Size]byte {
	p := b.board.Puzzle
	// The key does not tell the order of the ships, or the way that a label reads.
	return sha256.Sum256(fmt.Appendf(shown, "%s%s %d %d %q %q %q", b.site.wordsHash[:], b.Key, p.Level, p.Fleet, p.Labels, p.Shown, b.FullTitle()))
}

func (st *stencil) recipe(b *Board) [sha256.Size]byte {
	return b.recipe(fmt.Appendf(nil, "%s%q %q %q", st.hash[:], b.Name, b.Title, b.NextPath()))
}

func (s *Site) writeCostly(file output.Costly) error {
	if s.in.Make != nil {
		return s.in.Make(file)
	}
	data, err := file.Render()
	if err != nil {
		return err
	}
	if file.See != nil {
		file.See(data)
	}
	return s.in.Write(file.Name, file.Source, data)
}
