package site

import (
	"crypto/sha256"
	"hash/crc32"
	"strings"

	"fleetpress/generator/internal/output"
)

// A board's hints and drawings are most of the work of a large site, and they seldom
// change. So its files come with a recipe, by which a rebuild knows those that it has.

// recipe hashes all that a board's drawings and hints are made from. The clues decide the solution.
func (b *Board) recipe(title string) [sha256.Size]byte {
	p := b.board.Puzzle
	// The key does not tell the order of the ships, or the way that a label reads.
	lengths := make([]byte, len(p.Fleet))
	for i, length := range p.Fleet {
		lengths[i] = byte(length)
	}
	return hashOf(string(b.site.wordsHash[:]), b.Key, b.Level, string(lengths), strings.Join(p.Labels, " "), p.Shown, title)
}

func (st *stencil) recipe(b *Board, drawings [sha256.Size]byte) [sha256.Size]byte {
	return hashOf(string(st.hash[:]), string(drawings[:]), b.Name, b.Title, b.NextPath())
}

func hashOf(parts ...string) [sha256.Size]byte {
	return sha256.Sum256([]byte(strings.Join(parts, "\x00")))
}

func (s *Site) writeCached(file output.CachedFile) (checksum uint32, err error) {
	if s.in.Make != nil {
		return s.in.Make(file)
	}
	data, err := file.Render()
	if err != nil {
		return 0, err
	}
	return crc32.ChecksumIEEE(data), s.in.Write(file.Name, file.Source, data)
}
