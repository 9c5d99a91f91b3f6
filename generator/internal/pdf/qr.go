package pdf

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/boombuler/barcode"
	"github.com/boombuler/barcode/qr"
)

const (
	// QRModule is the side of a code's smallest square: three dots of a 150 dpi scan.
	QRModule = 3 * Inch / 150
	// QRQuiet is the blank border that a scanner needs round a code.
	QRQuiet = 4 * QRModule
)

// QR is a web address as a code.
type QR struct {
	url  string
	code barcode.Barcode
}

// NewQR encodes a web address.
func NewQR(url string) (*QR, error) {
	url = escapeURL(url)
	code, err := qr.Encode(url, qr.M, qr.Unicode)
	if err != nil {
		return nil, fmt.Errorf("an address of %d characters is too long for a QR code", len(url))
	}
	return &QR{url, code}, nil
}

// Side is the code's width and height, without its quiet border.
func (q *QR) Side() float64 { return float64(q.code.Bounds().Dx()) * QRModule }

// QR paints a code with its corner at (x, y), and links it to its address. The caller
// keeps QRQuiet clear on every side.
func (p *Page) QR(x, y float64, q *QR) {
	modules := q.code.Bounds().Dx()
	dark := func(column, row int) bool { return column < modules && q.code.At(column, row) == color.Black }
	// One path for all the modules leaves no seams between them.
	var path Path
	for row := range modules {
		for column := 0; column < modules; column++ {
			start := column
			for dark(column, row) {
				column++
			}
			if column > start {
				path.Rect(Box{x + float64(start)*QRModule, y + float64(row)*QRModule, float64(column-start) * QRModule, QRModule})
			}
		}
	}
	p.Path(path, Paint{Fill: Grey(1)})
	p.LinkToURL(Box{x, y, q.Side(), q.Side()}, q.url)
}

// escapeURL percent-encodes what scanners and PDF readers would misread, and leaves
// alone what is encoded already.
func escapeURL(url string) string {
	var out strings.Builder
	for _, b := range []byte(url) {
		if b <= ' ' || b > '~' || strings.IndexByte(`"<>\`, b) >= 0 {
			fmt.Fprintf(&out, "%%%02X", b)
		} else {
			out.WriteByte(b)
		}
	}
	return out.String()
}
