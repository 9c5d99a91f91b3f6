package textfile

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

func TestSavedFormsGiveTheCleanText(t *testing.T) {
	const clean = "title: Zoë Łukasik\n\nseed: Морской бой\n"
	for name, form := range map[string]encoding.Encoding{
		"UTF-8":             unicode.UTF8,
		"UTF-8 with a mark": unicode.UTF8BOM,
		"UTF-16LE":          unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":          unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			saved, err := form.NewEncoder().String(strings.ReplaceAll(clean, "\n", end))
			if err != nil {
				t.Fatal(err)
			}
			if got, err := Decode("f", []byte(saved)); got != clean {
				t.Errorf("%s with %q: got %q, %v", name, end, got, err)
			}
		}
	}
}

func TestAnOlderEncodingIsNamedWithItsLine(t *testing.T) {
	_, err := Decode("club.md", []byte("Hello\r\nZo\xeb\r\n"))
	if err == nil || !strings.HasPrefix(err.Error(), "club.md:2: this line is not UTF-8") {
		t.Errorf("got %v", err)
	}
}

func TestUTF16WithNoMarkIsRefused(t *testing.T) {
	if _, err := Decode("club.md", []byte("H\x00i\x00")); err == nil || !strings.Contains(err.Error(), "with the encoding UTF-8") {
		t.Errorf("got %v", err)
	}
}
