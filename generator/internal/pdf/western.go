package pdf

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"unicode"

	"codeberg.org/go-pdf/fpdf"
	"github.com/klauspost/compress/zlib"
	"golang.org/x/text/encoding/charmap"
)

// westernFont is the part of a built-in font that Western European text needs, with a byte
// to a character. fpdf cuts a Unicode font afresh for every file, which would be a third of
// a booklet's time. This one is made once, and embedded as it is.
type westernFont struct {
	name       string
	definition []byte // in fpdf's JSON
	packed     []byte
}

// toWestern encodes a text in PDF's WinAnsiEncoding, and reports whether that has all its characters.
func toWestern(text string) (encoded []byte, ok bool) {
	for _, r := range text {
		code, ok := charmap.Windows1252.EncodeRune(r)
		if !ok {
			return nil, false
		}
		encoded = append(encoded, code)
	}
	return encoded, true
}

// westernMap tells a reader which character each code is, for searching and copying.
var westernMap = sync.OnceValue(func() string {
	ranges := []string{"<20> <7e> <0020>", "<a0> <ff> <00a0>"}
	for code := byte(0x80); code < 0xa0; code++ {
		if r := charmap.Windows1252.DecodeByte(code); r != unicode.ReplacementChar {
			ranges = append(ranges, fmt.Sprintf("<%02x> <%02[1]x> <%04x>", code, r))
		}
	}
	return fmt.Sprintf(`/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def /CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <00> <ff> endcodespacerange
%d beginbfrange
%s
endbfrange
endcmap CMapName currentdict /CMap defineresource pop end end`, len(ranges), strings.Join(ranges, "\n"))
})

func (f *Font) cutToWestern() *westernFont {
	var characters []rune
	widths := make([]int, 256)
	for code := range widths {
		r := charmap.Windows1252.DecodeByte(byte(code))
		if font, width := (Face{f}).find(r); font != nil {
			characters, widths[code] = append(characters, r), int(math.Round(width*em))
		}
	}
	slices.Sort(characters)
	data := f.cut(characters)

	var packed bytes.Buffer
	compressor, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression) // which is a valid level
	_, _ = compressor.Write(data)                                       // a buffer never fails
	_ = compressor.Close()

	name := "WESTRN+" + f.name // six capitals and a plus mark a part of a font
	definition, _ := json.Marshal(map[string]any{
		"Tp": "TrueType", "Name": name, "Cw": widths, "Desc": f.describe(), "File": f.name + ".z", "OriginalSize": len(data),
	})
	return &westernFont{name, definition, packed.Bytes()}
}

// describe gives the measures that a PDF states of a font.
func (f *Font) describe() fpdf.FontDescType {
	const usualStem = 80
	measure := func(tag string, at int) int {
		return int(int16(uint16At(table(f.data, tag), at))) * em / int(f.outlines.UnitsPerEm())
	}
	d := fpdf.FontDescType{
		Ascent: measure("hhea", 4), Descent: measure("hhea", 6), CapHeight: int(math.Round(CapHeight * em)), Flags: fpdf.FontFlagNonsymbolic, StemV: usualStem,
	}
	box := &d.FontBBox
	box.Xmin, box.Ymin, box.Xmax, box.Ymax = measure("head", 36), measure("head", 38), measure("head", 40), measure("head", 42)
	return d
}
