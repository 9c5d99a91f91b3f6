package picture

import (
	"bytes"
	"encoding/binary"
	"iter"
)

// A container is the way that a format strings its chunks together.
type container struct {
	magic string // "?" stands for any byte
	// next names the chunk at the start of data, and gives its length, which may reach beyond the data.
	next func(data []byte) (name string, length int64)
	last string // the chunk that ends the picture
}

var containers = map[string]container{
	"jpeg": {"\xff\xd8", nextInJPEG, "\xd9"},
	"png":  {"\x89PNG\r\n\x1a\n", nextInPNG, "IEND"},
	"webp": {"RIFF????WEBP", nextInWebP, ""},
	"gif":  {"GIF8?a", nextInGIF, ";"},
}

// formatOf goes by a file's first bytes, since its name may mislead. It returns "" for any other format.
func formatOf(data []byte) string {
	for format, c := range containers {
		matches := len(data) >= len(c.magic)
		for i := 0; matches && i < len(c.magic); i++ {
			matches = c.magic[i] == '?' || c.magic[i] == data[i]
		}
		if matches {
			return format
		}
	}
	return ""
}

// chunks yields a picture's start, named "", and then each of its chunks whole, by name.
// It leaves out whatever follows the picture, such as a phone's second photograph or film.
func chunks(format string, data []byte) iter.Seq2[string, []byte] {
	c := containers[format]
	return func(yield func(string, []byte) bool) {
		name, length := "", int64(len(c.magic))
		if format == "gif" && len(data) > 10 {
			length = 13 + gifPalette(data[10])
		}
		for rest := data; len(rest) > 0; name, length = c.next(rest) {
			chunk := rest[:min(length, int64(len(rest)))]
			if rest = rest[len(chunk):]; !yield(name, chunk) || len(rest) == 0 || name != "" && name == c.last {
				return
			}
		}
	}
}

func isWhole(format string, data []byte) bool {
	if format == "webp" {
		return int64(binary.LittleEndian.Uint32(data[4:]))+8 <= int64(len(data))
	}
	last := ""
	for name := range chunks(format, data) {
		last = name
	}
	return last == containers[format].last
}

// padded lets the head of a chunk be read even where the file is cut short.
func padded(data []byte) (head [10]byte) {
	copy(head[:], data)
	return head
}

func nextInPNG(data []byte) (string, int64) {
	head := padded(data)
	return string(head[4:8]), 12 + int64(binary.BigEndian.Uint32(head[:]))
}

func nextInWebP(data []byte) (string, int64) {
	head := padded(data)
	return string(head[:4]), 8 + (int64(binary.LittleEndian.Uint32(head[4:]))+1)&^1
}

// nextInJPEG names a segment by its marker. The pixels between segments have no name.
func nextInJPEG(data []byte) (string, int64) {
	isMarker := func(b byte) bool { return b >= 0xc0 && b < 0xff && (b < 0xd0 || b > 0xd8) }
	switch head := padded(data); {
	case head[0] == 0xff && head[1] == 0xd9:
		return "\xd9", 2
	case head[0] == 0xff && isMarker(head[1]):
		return string(head[1:2]), 2 + int64(binary.BigEndian.Uint16(head[2:]))
	}
	for at := 1; ; at++ {
		ahead := bytes.IndexByte(data[at:], 0xff)
		if ahead < 0 {
			return "", int64(len(data))
		}
		if at += ahead; isMarker(padded(data[at:])[1]) {
			return "", int64(at)
		}
	}
}

// nextInGIF names a block by its first byte, and an extension by its first two.
func nextInGIF(data []byte) (string, int64) {
	head := padded(data)
	name, length := string(head[:2]), int64(2)
	switch head[0] {
	case ',':
		name, length = ",", 11+gifPalette(head[9])
	case '!':
	default:
		return string(head[:1]), 1
	}
	for length < int64(len(data)) && data[length] != 0 {
		length += 1 + int64(data[length])
	}
	return name, length + 1
}

func gifPalette(flags byte) int64 { return int64(flags>>7) * 6 << (flags & 7) }
