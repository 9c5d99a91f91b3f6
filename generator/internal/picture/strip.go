package picture

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"strings"
)

// HasMetadata guesses that of a file that Stripped could not take apart.
func HasMetadata(data []byte) bool {
	return bytes.Contains(data, []byte("Exif")) || isTIFF(data)
}

// Stripped returns a picture's file without what it tells of where, when, how and by whom
// it was taken. The pixels are not decoded, so they lose nothing; their colour profile and
// which way is up stay with them. A file that is no picture, or a HEIC, AVIF or TIFF too damaged to follow, comes back as it is.
func Stripped(data []byte) (kept []byte, known bool) {
	format := formatOf(data)
	if format == "" {
		return blanked(data)
	}
	kept, turned := make([]byte, 0, len(data)), false
	for name, chunk := range chunks(format, data) {
		if isNeeded(format, name, chunk) {
			kept = append(kept, chunk...)
		} else if way := orientation(exifIn(name, chunk)); uprights[way] != nil && !turned {
			kept, turned = append(kept, exifChunk(format, orientationAlone(way))...), true
		}
	}
	if format == "webp" {
		mendWebPHeader(kept, turned)
	}
	return kept, true
}

// isNeeded goes by what is known to affect the picture, since makers invent chunks of their own.
func isNeeded(format, name string, chunk []byte) bool {
	among := func(names string) bool { return slices.Contains(strings.Split(names, ","), name) }
	labelled := func(at int, label string) bool { return bytes.HasPrefix(chunk[min(at, len(chunk)):], []byte(label)) }
	switch {
	case name == "":
		return true
	case format == "png":
		return among("IHDR,PLTE,IDAT,IEND,tRNS,gAMA,cHRM,sRGB,iCCP,cICP,mDCV,cLLI,sBIT,bKGD,pHYs,acTL,fcTL,fdAT")
	case format == "webp":
		return among("VP8 ,VP8L,VP8X,ALPH,ANIM,ANMF,ICCP")
	case format == "gif": // which keeps its frames, their timing, and how often they loop
		return name[0] != '!' || name == "!\xf9" || labelled(3, "NETSCAPE") || labelled(3, "ICCRGBG1")
	}
	return name < "\xe0" || labelled(4, "JFIF\x00") || labelled(4, "ICC_PROFILE") || name == "\xee" && labelled(4, "Adobe")
}

func exifChunk(format string, exif []byte) []byte {
	switch format {
	case "png":
		body := append([]byte("eXIf"), exif...)
		chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(exif))), body...)
		return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(body))
	case "webp":
		return append(binary.LittleEndian.AppendUint32([]byte("EXIF"), uint32(len(exif))), exif...)
	}
	return slices.Concat(binary.BigEndian.AppendUint16([]byte("\xff\xe1"), uint16(2+len(exifLabel)+len(exif))), []byte(exifLabel), exif)
}

// mendWebPHeader corrects the file's length, and its list of what it holds.
func mendWebPHeader(data []byte, hasExif bool) {
	const flags, exifFlag, xmpFlag = 20, 8, 4
	binary.LittleEndian.PutUint32(data[4:], uint32(len(data)-8))
	if len(data) > flags && string(data[12:16]) == "VP8X" {
		data[flags] &^= xmpFlag
		if !hasExif {
			data[flags] &^= exifFlag
		}
	}
}

// IsPicture reports whether a file's first 16 bytes are those of a photograph or a screenshot, whatever its name.
func IsPicture(head []byte) bool { return formatOf(head) != "" || isTIFF(head) || isHEIF(head) }
