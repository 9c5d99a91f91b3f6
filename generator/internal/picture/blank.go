package picture

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// HEIC, AVIF and TIFF files find their parts by offsets. Their metadata is overwritten where it lies, so that nothing moves.

func isTIFF(data []byte) bool {
	return bytes.HasPrefix(data, []byte("II*\x00")) || bytes.HasPrefix(data, []byte("MM\x00*"))
}

func isHEIF(data []byte) bool {
	return len(data) >= 12 && string(data[4:8]) == "ftyp" &&
		slices.Contains([]string{"heic", "heix", "hevc", "mif1", "msf1", "avif", "avis"}, string(data[8:12]))
}

// blanked returns a copy of such a file without its metadata, and whether it could follow the file.
func blanked(data []byte) ([]byte, bool) {
	f := &file{data: bytes.Clone(data), order: binary.BigEndian}
	switch {
	case isTIFF(data):
		f.blankTIFF()
	case isHEIF(data):
		f.blankHEIF()
	default:
		return data, false
	}
	if f.broken {
		return data, false
	}
	return f.data, true
}

func emptyXMP(place []byte) {
	copy(place, append([]byte(`<x:xmpmeta xmlns:x="adobe:ns:meta/"/>`), bytes.Repeat([]byte(" "), len(place))...))
}

// file reads numbers at offsets, and notes any that lies outside it.
type file struct {
	data   []byte
	order  binary.ByteOrder
	broken bool
}

func (f *file) part(at, length int) []byte {
	if at < 0 || length < 0 || at > len(f.data) || length > len(f.data)-at {
		f.broken = true
		return nil
	}
	return f.data[at : at+length]
}

func (f *file) number(at, size int) (n int) {
	digits := slices.Clone(f.part(at, size))
	if f.order == binary.LittleEndian {
		slices.Reverse(digits)
	}
	for _, digit := range digits {
		n = n<<8 | int(digit)
	}
	return n
}

// next reads a number, and moves past it.
func (f *file) next(at *int, size int) int {
	*at += size
	return f.number(*at-size, size)
}

// The TIFF tags that lead to a directory of metadata: Exif and GPS. And those that are metadata themselves:
// the document's name, description, camera, time, artist, computer, IPTC, Photoshop's, and Windows' five.
var (
	tiffDirectories = []int{0x8769, 0x8825}
	tiffMetadata    = []int{0x10d, 0x10e, 0x10f, 0x110, 0x132, 0x13b, 0x13c, 0x83bb, 0x8649, 0x9c9b, 0x9c9c, 0x9c9d, 0x9c9e, 0x9c9f}
)

const tiffEntry, tiffXMP = 12, 0x2bc

func (f *file) blankTIFF() {
	const mostPages = 1000
	if f.data[0] == 'I' {
		f.order = binary.LittleEndian
	}
	for page, at := 0, f.number(4, 4); at != 0 && !f.broken; page++ {
		for range f.next(&at, 2) {
			if tag := f.number(at, 2); slices.Contains(tiffDirectories, tag) {
				f.emptyDirectory(f.number(at+8, 4))
			} else if tag == tiffXMP {
				emptyXMP(f.tiffValue(at))
			} else if slices.Contains(tiffMetadata, tag) {
				clear(f.tiffValue(at))
			}
			at += tiffEntry
		}
		at = f.number(at, 4)
		f.broken = f.broken || page > mostPages
	}
}

func (f *file) emptyDirectory(at int) {
	entries := f.number(at, 2)
	for i := range entries {
		clear(f.tiffValue(at + 2 + i*tiffEntry))
	}
	clear(f.part(at, 2+entries*tiffEntry))
}

// tiffValue finds an entry's value, which lies within the entry if it is short.
func (f *file) tiffValue(entry int) []byte {
	sizes := [16]int{1: 1, 2: 1, 3: 2, 4: 4, 5: 8, 6: 1, 7: 1, 8: 2, 9: 4, 10: 8, 11: 4, 12: 8, 13: 4} // by type
	length := sizes[f.number(entry+2, 2)%len(sizes)] * f.number(entry+4, 4)
	if length <= 4 {
		return f.part(entry+8, length)
	}
	return f.part(f.number(entry+8, 4), length)
}

// box is a HEIF box's name, and where its contents start and end.
type box struct {
	name       string
	start, end int
}

func (f *file) boxes(at, end int) (found []box) {
	for at+8 <= end && !f.broken {
		b := box{string(f.part(at+4, 4)), at + 8, at + f.number(at, 4)}
		switch b.end - at {
		case 0:
			b.end = end
		case 1:
			b.start, b.end = at+16, at+f.number(at+8, 8)
		}
		f.broken = f.broken || b.end < b.start || b.end > end
		found, at = append(found, b), b.end
	}
	return found
}

func named(boxes []box, name string) box {
	if i := slices.IndexFunc(boxes, func(b box) bool { return b.name == name }); i >= 0 {
		return boxes[i]
	}
	return box{}
}

// blankHEIF leaves each item of Exif or XMP valid but empty.
func (f *file) blankHEIF() {
	const versionAndFlags, emptyExif = 4, "\x00\x00\x00\x00MM\x00*\x00\x00\x00\x08"
	meta := named(f.boxes(0, len(f.data)), "meta")
	parts := f.boxes(meta.start+versionAndFlags, meta.end)
	list, places := named(parts, "iinf"), f.itemPlaces(named(parts, "iloc"), named(parts, "idat"))
	countSize := 2 + 2*min(f.number(list.start, 1), 1)
	for _, entry := range f.boxes(list.start+versionAndFlags+countSize, list.end) {
		at := entry.start + versionAndFlags
		id := f.next(&at, 2+2*(f.number(entry.start, 1)/3))
		sort := string(f.part(at+2, 4))
		for i, place := range places[id] {
			switch sort {
			case "mime":
				emptyXMP(place)
			case "Exif":
				if clear(place); i == 0 {
					copy(place, emptyExif)
				}
			}
		}
	}
}

// itemPlaces reads where each item's bytes lie: in the file, or in the box `idat`.
func (f *file) itemPlaces(iloc, idat box) map[int][][]byte {
	if iloc.name == "" {
		return nil
	}
	at := iloc.start
	version, sizes := f.next(&at, 4)>>24, f.next(&at, 2)
	offsetSize, lengthSize, baseSize, indexSize := sizes>>12, sizes>>8&15, sizes>>4&15, sizes&15*min(version, 1)
	idSize, places := 2+2*(version/2), map[int][][]byte{}
	for items := f.next(&at, idSize); items > 0 && !f.broken; items-- {
		id, method := f.next(&at, idSize), f.next(&at, 2*min(version, 1))&15
		at += 2 // which file it is in
		base := f.next(&at, baseSize)
		if method == 1 {
			base += idat.start
		}
		for extents := f.next(&at, 2); extents > 0 && lengthSize > 0 && !f.broken; extents-- {
			at += indexSize
			offset := f.next(&at, offsetSize)
			places[id] = append(places[id], f.part(base+offset, f.next(&at, lengthSize)))
		}
	}
	return places
}
