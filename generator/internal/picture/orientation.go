package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"slices"

	"github.com/disintegration/imaging"
)

// uprights undo each of Exif's orientations. From firstSideways, width and height change places.
var uprights = map[int]func(image.Image) *image.NRGBA{
	2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV,
	5: imaging.Transpose, 6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90,
}

const firstSideways = 5

// exif returns a file's Exif data, or nil. imaging finds that only in a JPEG, and only
// while decoding it, which is too late to know the picture's shape.
func exif(format string, data []byte) []byte {
	const label = "Exif\x00\x00"
	at := map[string]int{"jpeg": 2, "png": 8, "webp": 12}[format]
	for at > 0 && at+8 <= len(data) {
		chunk, body := data[at:], data[at+8:]
		var size int64
		switch {
		case format == "jpeg" && chunk[0] != 0xff: // the pixels have begun
			return nil
		case format == "jpeg" && bytes.HasPrefix(chunk[4:], []byte(label)):
			return chunk[4+len(label):]
		case format == "jpeg":
			size = 2 + int64(binary.BigEndian.Uint16(chunk[2:]))
		case format == "png" && string(chunk[4:8]) == "eXIf", format == "webp" && string(chunk[:4]) == "EXIF":
			return bytes.TrimPrefix(body, []byte(label))
		case format == "png":
			size = 12 + int64(binary.BigEndian.Uint32(chunk))
		default:
			size = 8 + (int64(binary.LittleEndian.Uint32(chunk[4:]))+1)&^1
		}
		at += int(min(size, int64(len(chunk))))
	}
	return nil
}

// orientation reads that tag from the first directory of Exif data. It is 0 if there is none.
func orientation(exif []byte) int {
	const tag, entrySize = 0x0112, 12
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
		if len(entry) == entrySize && order.Uint16(entry) == tag && order.Uint16(entry[8:]) <= 8 {
			return int(order.Uint16(entry[8:]))
		}
	}
	return 0
}
