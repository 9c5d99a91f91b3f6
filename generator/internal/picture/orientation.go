package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"slices"

	"github.com/kovidgoyal/imaging"
)

// uprights undo each of Exif's orientations. From firstSideways, width and height change places.
var uprights = map[int]func(image.Image) image.Image{
	2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV,
	5: imaging.Transpose, 6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90,
}

const (
	firstSideways  = 5
	orientationTag = 0x0112
	exifLabel      = "Exif\x00\x00"
)

// orientationOf is which way up a picture was saved, or 0 if it does not say. imaging finds
// that only while decoding it, which is too late to know the picture's shape.
func orientationOf(format string, data []byte) int {
	for name, chunk := range chunks(format, data) {
		if exif := exifIn(name, chunk); exif != nil {
			return orientation(exif)
		}
	}
	return 0
}

// exifIn returns a chunk's Exif data, or nil if it is a chunk of another sort.
func exifIn(name string, chunk []byte) []byte {
	switch {
	case len(chunk) < 8:
	case name == "\xe1" && bytes.HasPrefix(chunk[4:], []byte(exifLabel)):
		return chunk[4+len(exifLabel):]
	case name == "eXIf", name == "EXIF":
		return bytes.TrimPrefix(chunk[8:], []byte(exifLabel))
	}
	return nil
}

// orientation reads that tag from the first directory of Exif data.
func orientation(exif []byte) int {
	const entrySize = 12
	if len(exif) < 8 {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := exif[min(int64(order.Uint32(exif[4:])), int64(len(exif)-2)):]
	entries := directory[2:min(len(directory), 2+entrySize*int(order.Uint16(directory)))]
	for entry := range slices.Chunk(entries, entrySize) {
		if len(entry) == entrySize && order.Uint16(entry) == orientationTag && order.Uint16(entry[8:]) <= 8 {
			return int(order.Uint16(entry[8:]))
		}
	}
	return 0
}

// orientationAlone is Exif data that holds nothing else.
func orientationAlone(orientation int) []byte {
	const entries, short, values = 1, 3, 1
	exif, _ := binary.Append([]byte("MM\x00\x2a\x00\x00\x00\x08"), binary.BigEndian, // numbers always have a size
		[]uint16{entries, orientationTag, short, 0, values, uint16(orientation), 0, 0, 0})
	return exif
}
