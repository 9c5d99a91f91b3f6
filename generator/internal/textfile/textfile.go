// Package textfile reads text as people really save it: with a byte order mark,
// with Windows or old Mac line ends, or as UTF-16.
package textfile

import (
	"bufio"
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"fleetpress/generator/internal/problem"
)

// NewReader returns r as UTF-8 with no byte order mark. Line ends are left alone.
func NewReader(r io.Reader) io.Reader {
	buffered := bufio.NewReader(r)
	start, _ := buffered.Peek(3) // a read error comes up again at the first Read
	switch {
	case bytes.HasPrefix(start, []byte("\xef\xbb\xbf")):
		_, _ = buffered.Discard(3) // just peeked, so it cannot fail
	case len(start) < 2:
	// Without a mark, UTF-16 gives itself away by the zero byte in its first letter.
	case start[0] == 0xff && start[1] == 0xfe, start[0] != 0 && start[1] == 0:
		return utf16Reader(buffered, unicode.LittleEndian)
	case start[0] == 0xfe && start[1] == 0xff, start[0] == 0 && start[1] != 0:
		return utf16Reader(buffered, unicode.BigEndian)
	}
	return buffered
}

func utf16Reader(r io.Reader, order unicode.Endianness) io.Reader {
	return transform.NewReader(r, unicode.UTF16(order, unicode.UseBOM).NewDecoder())
}

// Decode returns a file's text as UTF-8 with "\n" line ends. An older encoding is
// refused rather than guessed, since a wrong guess would publish wrong letters.
func Decode(file string, data []byte) (string, error) {
	data, err := io.ReadAll(NewReader(bytes.NewReader(data)))
	if err != nil {
		return "", problem.At(file, 0, "cannot be read as text (%v): save it as UTF-8", err)
	}
	data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	data = bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))
	number := 0
	for line := range bytes.Lines(data) {
		number++
		if !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 {
			return "", problem.At(file, number, "this line is not UTF-8 text: save the file as plain text, with the encoding UTF-8")
		}
	}
	return string(data), nil
}
