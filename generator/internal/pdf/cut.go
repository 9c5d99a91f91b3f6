package pdf

import (
	"encoding/binary"
	"maps"
	"math/bits"
	"slices"
)

// fpdf reads the whole of a font for every file, and embeds its hinting, which only coarse
// screens use. This file cuts a built-in font down once, for the text that most books keep to.

// common is the ranges of characters that a cut font has.
var common = [][2]rune{{' ', '~'}, {'\u00a0', 'ÿ'}, {'Œ', 'œ'}, {'\u2010', '\u2010'}, {'–', '—'}, {'‘', '„'}, {'•', '•'}, {'…', '…'}, {'\u202f', '\u202f'}, {'€', '€'}}

func isCommon(r rune) bool {
	return slices.ContainsFunc(common, func(span [2]rune) bool { return r >= span[0] && r <= span[1] })
}

// cut returns a font of the common characters alone, without hinting. It trusts the font's tables.
func (f *Font) cut() *Font {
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
		loca, glyf = binary.BigEndian.AppendUint32(loca, uint32(len(glyf))), append(glyf, outline...)
		hmtx, kept = append(hmtx, metrics[4*glyph:4*glyph+4]...), append(kept, glyph)
		return len(kept) - 1
	}
	keep(0)
	var characters, offsets []int // what to add to each character to get its glyph
	for _, span := range common {
		for r := span[0]; r <= span[1]; r++ {
			glyph, _ := f.outlines.GlyphIndex(nil, r)
			characters, offsets = append(characters, int(r)), append(offsets, keep(int(glyph))-int(r))
		}
	}
	changed := func(tag string, at, value int) []byte {
		data := slices.Clone(table(f.data, tag))
		copy(data[at:], uint16s(value))
		return data
	}
	const longLocations, noGlyphNames = 1, 3
	return &Font{name: f.name, data: assemble(map[string][]byte{
		"glyf": glyf, "loca": binary.BigEndian.AppendUint32(loca, uint32(len(glyf))), "hmtx": hmtx,
		"cmap": characterMap(append(characters, 0xffff), append(offsets, 1)),
		"head": changed("head", 50, longLocations), "hhea": changed("hhea", 34, len(kept)), "maxp": changed("maxp", 4, len(kept)),
		"post": changed("post", 0, noGlyphNames)[:32], "name": uint16s(0, 0, 6), "OS/2": table(f.data, "OS/2"),
	})}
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

// assemble makes a font file of tables. It leaves out their checksums, which fpdf works out afresh.
func assemble(tables map[string][]byte) []byte {
	directory := append(uint16s(1, 0, len(tables)), searchHints(len(tables), 16)...)
	var body []byte
	for _, tag := range slices.Sorted(maps.Keys(tables)) {
		start, length := 12+16*len(tables)+len(body), len(tables[tag])
		directory = slices.Concat(directory, []byte(tag), uint16s(0, 0, start>>16, start, length>>16, length))
		body = slices.Concat(body, tables[tag], make([]byte, -length&3))
	}
	return append(directory, body...)
}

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
