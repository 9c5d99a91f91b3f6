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
// weakest. So it writes the pages plain, and this file compresses them afterwards.

var compressors = sync.Pool{New: func() any { return zlib.NewWriter(nil) }}

var plainStream = regexp.MustCompile(`^(\d+ 0 obj\n)<</Length (\d+)>>\nstream\n`)

// compressStreams copies a file from fpdf object by object, and mends its table of offsets.
func compressStreams(file []byte) []byte {
	const lineLength, offsetLength = len("0000000000 00000 n \n"), 10
	tableStart := bytes.LastIndex(file, []byte("\nxref\n")) + 1
	table := slices.Clone(file[tableStart:bytes.LastIndex(file, []byte("startxref"))])
	var entries [][]byte
	for line := range bytes.Lines(table) {
		if len(line) == lineLength && bytes.HasSuffix(line, []byte(" n \n")) {
			entries = append(entries, line[:offsetLength])
		}
	}
	slices.SortFunc(entries, bytes.Compare)
	var starts []int
	for _, entry := range entries {
		start, _ := strconv.Atoi(string(entry))
		starts = append(starts, start)
	}
	starts = append(starts, tableStart)

	out := slices.Clone(file[:starts[0]])
	for i, entry := range entries {
		copy(entry, fmt.Sprintf("%0*d", offsetLength, len(out)))
		out = appendCompressed(out, file[starts[i]:starts[i+1]])
	}
	return fmt.Appendf(out, "%sstartxref\n%d\n%%%%EOF\n", table, len(out))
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
