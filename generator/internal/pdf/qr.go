package pdf

import (
	"fmt"
	"strings"

	qr "github.com/piglig/go-qr"
)

const (
	// QRModule is the side of a code's smallest square: three dots of a 150 dpi scan.
	QRModule = 3 * Inch / 150
	// QRQuiet is the blank border that a scanner needs round a code.
	QRQuiet = 4 * QRModule
)

// QR is a web address as a code.
type QR struct {
	url     string
	modules int        // along a side
	bars    [][3]uint8 // the column, row and length of each run of dark modules
}

// NewQR encodes a web address.
func NewQR(url string) (*QR, error) {
	url = escapeURL(url)
	code, err := qr.EncodeBinary([]byte(url), qr.Medium)
	if err != nil {
		return nil, fmt.Errorf("an address of %d characters is too long for a QR code", len(url))
	}
	q := &QR{url: url, modules: code.Size()}
	for row := range q.modules {
		for column := 0; column < q.modules; column++ {
			start := column
			for column < q.modules && code.Module(column, row) {
				column++
			}
			if column > start {
				q.bars = append(q.bars, [3]uint8{uint8(start), uint8(row), uint8(column - start)})
			}
		}
	}
	return q, nil
}

// Side is the code's width and height, without its quiet border.
func (q *QR) Side() float64 { return float64(q.modules) * QRModule }

// QR paints a code with its corner at (x, y), and links it to its address. The caller
// keeps QRQuiet clear on every side.
func (p *Page) QR(x, y float64, q *QR) {
	p.add(placedQR{q, x, y})
	p.LinkToURL(Box{X: x, Y: y, W: q.Side(), H: q.Side()}, q.url)
}

type placedQR struct {
	*QR
	x, y float64
}

// write counts in modules, which keeps the file small, and fills them all at once,
// which leaves no seams between them.
func (q placedQR) write(w *writer) {
	w.setColour(&w.state.fill, Grey(1), "g", "rg")
	w.apart(func() {
		w.put("cm", QRModule, 0, 0, -QRModule, q.x, w.height-q.y)
		for _, bar := range q.bars {
			w.put("re", float64(bar[0]), float64(bar[1]), float64(bar[2]), 1)
		}
		w.put("f")
	})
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
