package pdf

import (
	"encoding/binary"
	"errors"
	"slices"
)

// fpdf trusts a font's tables. This file reads as much of them as it takes to see that it may.

// checkTables refuses the fonts that fpdf would hang on, or complain of and carry on with.
func checkTables(data []byte) error {
	const (
		restricted          = 0x0002
		wholeOrBitmapsAlone = 0x0300
	)
	if table(data, "glyf") == nil {
		return errors.New("has no TrueType outlines")
	}
	head := table(data, "head")
	locations, glyphs, metrics, names := uint16At(head, 50), uint16At(head, 52), uint16At(table(data, "hhea"), 32), uint16At(table(data, "name"), 0)
	if locations > 1 || glyphs > 0 || metrics > 0 || names > 1 { // formats that do not exist
		return errDamaged
	}
	if rights := uint16At(table(data, "OS/2"), 8); rights == restricted || rights&wholeOrBitmapsAlone != 0 {
		return errors.New("has a licence that forbids embedding it in a PDF")
	}
	if !glyphsAreSound(data) {
		return errDamaged
	}
	return checkCharacters(table(data, "cmap"))
}

// checkCharacters looks at the map from characters to glyphs that fpdf will use.
func checkCharacters(cmap []byte) error {
	for i := range uint16At(cmap, 2) {
		platform, encoding, start := uint16At(cmap, 4+8*i), uint16At(cmap, 6+8*i), uint32At(cmap, 8+8*i)
		if uint16At(cmap, start) != 4 || platform != 0 && (platform != 3 || encoding != 1) {
			continue
		}
		// fpdf lists each character of each range, so ranges that overlap could fill the memory.
		size, characters := uint16At(cmap, start+6)&^1, 0
		for at := start + 14; at < start+14+size; at += 2 {
			characters += max(0, uint16At(cmap, at)-uint16At(cmap, at+size+2)+1)
		}
		if start+16+4*size > len(cmap) || characters > 2<<16 {
			return errDamaged
		}
		return nil
	}
	return errors.New("has no table of Unicode characters")
}

// glyphsAreSound reports whether every glyph is made of a bounded number of others. fpdf
// follows a glyph's parts with no limit, and an overflowed stack cannot be recovered from.
func glyphsAreSound(data []byte) bool {
	const mostParts = 256 // real glyphs have a few, and rarely some dozens
	outlines, ok := glyphOutlines(data)
	var fits func(glyph int, room *int) bool
	fits = func(glyph int, room *int) bool {
		if *room--; *room < 0 || glyph >= len(outlines) {
			return false
		}
		outline := outlines[glyph]
		places, end := partPlaces(outline)
		return end <= len(outline) && !slices.ContainsFunc(places, func(at int) bool { return !fits(uint16At(outline, at+2), room) })
	}
	for glyph := range outlines {
		ok = ok && fits(glyph, new(mostParts))
	}
	return ok
}

// glyphOutlines cuts the table of outlines into one for each glyph.
func glyphOutlines(data []byte) (outlines [][]byte, ok bool) {
	all, starts, count := table(data, "glyf"), table(data, "loca"), uint16At(table(data, "maxp"), 4)
	width, startOf := 2, func(glyph int) int { return 2 * uint16At(starts, 2*glyph) }
	if uint16At(table(data, "head"), 50) == 1 {
		width, startOf = 4, func(glyph int) int { return uint32At(starts, 4*glyph) }
	}
	for glyph := range count {
		start, end := startOf(glyph), startOf(glyph+1)
		if start > end || end > len(all) {
			return nil, false
		}
		outlines = append(outlines, all[start:end])
	}
	return outlines, count > 0 && len(starts) >= width*(count+1)
}

// partPlaces finds where an outline names the glyphs that it is put together from, each
// by its flags and then its number, and where that list ends.
func partPlaces(outline []byte) (places []int, end int) {
	const wideOffsets, oneScale, moreParts, twoScales, matrix = 0x01, 0x08, 0x20, 0x40, 0x80
	if len(outline) == 0 || outline[0] < 0x80 { // a negative number of contours marks one with parts
		return nil, 0
	}
	at := 10
	for flags := moreParts; flags&moreParts != 0; {
		flags, places = uint16At(outline, at), append(places, at)
		at += 6 + 2*(flags&wideOffsets)
		switch {
		case flags&oneScale != 0:
			at += 2
		case flags&twoScales != 0:
			at += 4
		case flags&matrix != 0:
			at += 8
		}
	}
	return places, at
}

// table returns one table of a font, or nil if it is absent or cut short.
func table(data []byte, tag string) []byte {
	for i := range uint16At(data, 4) {
		entry := 12 + 16*i
		start, length := uint32At(data, entry+8), uint32At(data, entry+12)
		if length > 0 && start+length <= len(data) && string(data[entry:entry+4]) == tag {
			return data[start : start+length]
		}
	}
	return nil
}

func uint16At(data []byte, at int) int {
	if at < 0 || at+2 > len(data) {
		return 0
	}
	return int(binary.BigEndian.Uint16(data[at:]))
}

func uint32At(data []byte, at int) int { return uint16At(data, at)<<16 | uint16At(data, at+2) }
