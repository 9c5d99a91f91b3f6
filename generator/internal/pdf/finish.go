package pdf

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"sync"

	"github.com/klauspost/compress/zlib"
)

// fpdf would set up a compressor of over a megabyte for every page, and run it at its
// weakest. So it writes the pages plain, and this file compresses them afterwards. In the
// same pass a westernFont gets its map to Unicode, for which fpdf has no call.

var compressors = sync.Pool{New: func() any { return zlib.NewWriter(nil) }}

var (
	plainStream = regexp.MustCompile(`^(\d+ 0 obj\n)<</Length (\d+)>>\nstream\n`)
	simpleFont  = regexp.MustCompile(`^\d+ 0 obj\n<</Type /Font\n/BaseFont `)
	objectCount = regexp.MustCompile(`/Size \d+`)
)

// finish copies a file from fpdf object by object, and gives it a new table of offsets.
func finish(file []byte) []byte {
	header, objects, trailer := split(file)
	unicodeMap := len(objects) + 1
	objects = append(objects, fmt.Appendf(nil, "%d 0 obj\n<</Length %d>>\nstream\n%s\nendstream\nendobj\n", unicodeMap, len(westernMap()), westernMap()))

	out := append(make([]byte, 0, len(file)/2), header...)
	table := fmt.Appendf(nil, "xref\n0 %d\n0000000000 65535 f \n", len(objects)+1)
	for _, object := range objects {
		table = fmt.Appendf(table, "%010d 00000 n \n", len(out))
		if simpleFont.Match(object) {
			object = bytes.Replace(object, []byte(">>"), fmt.Appendf(nil, "/ToUnicode %d 0 R>>", unicodeMap), 1)
		}
		out = appendCompressed(out, object)
	}
	trailer = objectCount.ReplaceAll(trailer, fmt.Appendf(nil, "/Size %d", len(objects)+1))
	return fmt.Appendf(out, "%s%sstartxref\n%d\n%%%%EOF\n", table, trailer, len(out))
}

// split cuts a file from fpdf into its parts. The objects come in the order of their numbers, from 1.
func split(file []byte) (header []byte, objects [][]byte, trailer []byte) {
	tableStart, trailerStart := bytes.LastIndex(file, []byte("\nxref\n"))+1, bytes.LastIndex(file, []byte("trailer"))
	var starts []int
	for line := range bytes.Lines(file[tableStart:trailerStart]) {
		if offset, inUse := bytes.CutSuffix(line, []byte(" 00000 n \n")); inUse {
			start, _ := strconv.Atoi(string(offset))
			starts = append(starts, start)
		}
	}
	bounds := append(slices.Sorted(slices.Values(starts)), tableStart)
	for _, start := range starts {
		at, _ := slices.BinarySearch(bounds, start)
		objects = append(objects, file[start:bounds[at+1]])
	}
	return file[:bounds[0]], objects, file[trailerStart:bytes.LastIndex(file, []byte("startxref"))]
}

// appendCompressed adds an object, which it changes only if it is a plain stream.
func appendCompressed(out, object []byte) []byte {
	head := plainStream.FindSubmatch(object)
	if head == nil {
		return append(out, object...)
	}
	length, _ := strconv.Atoi(string(head[2]))
	stream := object[len(head[0]):]

	var packed bytes.Buffer
	compressor := compressors.Get().(*zlib.Writer)
	defer compressors.Put(compressor)
	compressor.Reset(&packed)
	_, _ = compressor.Write(stream[:length]) // a buffer never fails
	_ = compressor.Close()
	return fmt.Appendf(out, "%s<</Filter /FlateDecode /Length %d>>\nstream\n%s%s", head[1], packed.Len(), packed.Bytes(), stream[length:])
}
