package pdf

import (
	"encoding/binary"
	"maps"
	"math/bits"
	"slices"
)

// cut returns a font file of some characters alone, which must be in order. It leaves out
// the hinting, which only coarse screens use, and trusts the font's tables.
func (f *Font) cut(wanted []rune) []byte {
	outlines, _ := glyphOutlines(f.data)
	metrics := table(f.data, "hmtx")
	var glyf, loca, hmtx []byte
	var kept []int // the glyphs, by their numbers in the whole font
	var keep func(glyph int) int
	keep = func(glyph int) int {
		if at := slices.Index(kept, glyph); at >= 0 {
			return at
		}
		outline := unhinted(outlines[glyph], keep)
		loca, glyf = binary.BigEndian.AppendUint32(loca, uint32(len(glyf))), append(glyf, padded(outline)...)
		hmtx, kept = append(hmtx, metrics[4*glyph:4*glyph+4]...), append(kept, glyph)
		return len(kept) - 1
	}
	keep(0)
	var characters, offsets []int // what to add to each character to get its glyph
	for _, r := range wanted {
		glyph, _ := f.outlines.GlyphIndex(nil, r)
		characters, offsets = append(characters, int(r)), append(offsets, keep(int(glyph))-int(r))
	}
	changed := func(tag string, at, value int) []byte {
		data := slices.Clone(table(f.data, tag))
		copy(data[at:], uint16s(value))
		return data
	}
	const longLocations, noGlyphNames = 1, 3
	head := changed("head", 50, longLocations)
	clear(head[8:12]) // the whole font's checksum
	return assemble(map[string][]byte{
		"glyf": glyf, "loca": binary.BigEndian.AppendUint32(loca, uint32(len(glyf))), "hmtx": hmtx,
		"cmap": characterMap(append(characters, 0xffff), append(offsets, 1)),
		"head": head, "hhea": changed("hhea", 34, len(kept)), "maxp": changed("maxp", 4, len(kept)),
		"post": changed("post", 0, noGlyphNames)[:32], "name": uint16s(0, 0, 6), "OS/2": table(f.data, "OS/2"),
	})
}

// unhinted copies an outline without its instructions, and renumbers any parts that it has.
func unhinted(outline []byte, renumber func(glyph int) int) []byte {
	const hasInstructions = 0x0100
	places, end := partPlaces(outline)
	if len(places) > 0 {
		outline = slices.Clone(outline[:end])
		for _, at := range places {
			copy(outline[at:], uint16s(uint16At(outline, at)&^hasInstructions, renumber(uint16At(outline, at+2))))
		}
	} else if len(outline) > 0 {
		at := 10 + 2*uint16At(outline, 0) // past the bounds, and the ends of the contours
		outline = slices.Concat(outline[:at], uint16s(0), outline[at+2+uint16At(outline, at):])
	}
	return outline
}

// characterMap is a cmap table of format 4, with a range for each character.
func characterMap(characters, offsets []int) []byte {
	n := len(characters)
	return slices.Concat(uint16s(0, 1, 3, 1, 0, 12), uint16s(4, 16+8*n, 0, 2*n), searchHints(n, 2),
		uint16s(characters...), uint16s(0), uint16s(characters...), uint16s(offsets...), make([]byte, 2*n))
}

// assemble makes a font file of tables.
func assemble(tables map[string][]byte) []byte {
	directory := append(uint16s(1, 0, len(tables)), searchHints(len(tables), 16)...)
	var body []byte
	for _, tag := range slices.Sorted(maps.Keys(tables)) {
		start, length := 12+16*len(tables)+len(body), len(tables[tag])
		data, sum := padded(tables[tag]), 0
		for at := 0; at < len(data); at += 4 {
			sum += uint32At(data, at)
		}
		directory = slices.Concat(directory, []byte(tag), uint16s(sum>>16, sum, start>>16, start, length>>16, length))
		body = append(body, data...)
	}
	return append(directory, body...)
}

// padded fills data up to a multiple of four bytes, where a font's parts must start.
func padded(data []byte) []byte { return slices.Concat(data, make([]byte, -len(data)&3)) }

// searchHints is the three numbers that a font puts before a sorted list.
func searchHints(count, size int) []byte {
	depth := bits.Len(uint(count)) - 1
	return uint16s(size<<depth, depth, count*size-size<<depth)
}

func uint16s(numbers ...int) (data []byte) {
	for _, n := range numbers {
		data = binary.BigEndian.AppendUint16(data, uint16(n))
	}
	return data
}
