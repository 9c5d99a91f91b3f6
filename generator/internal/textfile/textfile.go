// Package textfile reads text as people really save it: with a byte order mark,
// with Windows or old Mac line ends, or as UTF-16 with its mark.
package textfile

import (
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"fleetpress/generator/internal/problem"
)

// NewReader returns r as UTF-8 with no byte order mark. Line ends are left alone.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, decoder())
}

func decoder() transform.Transformer { return unicode.BOMOverride(transform.Nop) }

// Decode returns a file's text as UTF-8 with "\n" line ends. An older encoding is
// refused rather than guessed, since a wrong guess would publish wrong letters.
func Decode(file string, data []byte) (string, error) {
	data, _, err := transform.Bytes(decoder(), data)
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
