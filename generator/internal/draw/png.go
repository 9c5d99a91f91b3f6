package draw

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// Raster says how a drawing becomes pixels. It is made as large as fits within the margin, and centred.
type Raster struct {
	Width  int
	Height int // 0 for as high as the drawing needs
	Margin int
	DPI    int // what the file says of its size on paper; 0 for nothing
}

// shades is enough for smooth edges, and makes a file a third the size that 256 would.
const shades = 16

// PNG paints the drawing as an opaque picture.
func (d Drawing) PNG(r Raster) ([]byte, error) {
	scale := float64(r.Width-2*r.Margin) / d.Width
	if r.Height == 0 {
		r.Height = int(math.Round(d.Height*scale)) + 2*r.Margin
	} else {
		scale = min(scale, float64(r.Height-2*r.Margin)/d.Height)
	}
	// The red of a pixel is its shade, so that the empty canvas is bare paper.
	canvas := image.NewRGBA(image.Rect(0, 0, r.Width, r.Height))
	d.paint(canvas, scale)
	picture := image.NewPaletted(canvas.Rect, make(color.Palette, shades))
	for shade := range shades {
		picture.Palette[shade] = color.Gray{Y: uint8(255 - 255*shade/(shades-1))}
	}
	for i := range picture.Pix {
		picture.Pix[i] = uint8((int(canvas.Pix[4*i])*(shades-1) + 127) / 255)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil || r.DPI == 0 {
		return file.Bytes(), err
	}
	const afterHeader = 33
	return slices.Insert(file.Bytes(), afterHeader, densityChunk(r.DPI)...), nil
}

func (d Drawing) paint(canvas *image.RGBA, scale float64) {
	const mitreLimit = 4 * 64
	width, height := canvas.Rect.Dx(), canvas.Rect.Dy()
	corner := Point{(float64(width) - d.Width*scale) / 2, (float64(height) - d.Height*scale) / 2}
	scanner := rasterx.NewScannerGV(0, 0, canvas, canvas.Rect)
	filler, stroker := rasterx.NewFiller(0, 0, scanner), rasterx.NewDasher(0, 0, scanner)
	paint := func(shape Shape, with rasterx.Adder, shade float64) {
		scanner.Clear()
		pen := &rasterPen{Adder: with, corner: corner, scale: scale}
		shape.Trace(pen)
		pen.lift(false)
		scanner.SetColor(color.RGBA{R: uint8(math.Round(255 * shade)), A: 255})
		scanner.Draw()
	}
	for _, shape := range d.Shapes {
		ink := shape.Ink()
		if ink.Fill != None {
			paint(shape, filler, ink.Fill)
		}
		if ink.Stroke != None {
			ends := [...]rasterx.CapFunc{ButtEnds: rasterx.ButtCap, RoundEnds: rasterx.RoundCap, SquareEnds: rasterx.SquareCap}[EndsOf(shape)]
			stroker.SetStroke(fixed.Int26_6(ink.Width*scale*64), mitreLimit, ends, ends, rasterx.FlatGap, rasterx.Miter, []float64{ink.Dash * scale, ink.Gap * scale}, 0)
			paint(shape, stroker, ink.Stroke)
		}
	}
}

// rasterPen hands an outline to rasterx, in pixels.
type rasterPen struct {
	rasterx.Adder
	corner Point
	scale  float64
	down   bool
}

func (p *rasterPen) pixel(at Point) fixed.Point26_6 {
	return rasterx.ToFixedP(p.corner.X+at.X*p.scale, p.corner.Y+at.Y*p.scale)
}

func (p *rasterPen) MoveTo(to Point) {
	p.lift(false)
	p.Start(p.pixel(to))
	p.down = true
}

func (p *rasterPen) LineTo(to Point) { p.Line(p.pixel(to)) }

func (p *rasterPen) CurveTo(first, second, to Point) {
	p.CubeBezier(p.pixel(first), p.pixel(second), p.pixel(to))
}

func (p *rasterPen) Close() { p.lift(true) }

func (p *rasterPen) lift(closed bool) {
	if p.down {
		p.Stop(closed)
	}
	p.down = false
}

// densityChunk is a PNG's pHYs chunk, which image/png does not write.
func densityChunk(dpi int) []byte {
	const inchInMetres, unitIsMetre = 0.0254, 1
	perMetre := binary.BigEndian.AppendUint32(nil, uint32(math.Round(float64(dpi)/inchInMetres)))
	chunk := slices.Concat([]byte("\x00\x00\x00\x09pHYs"), perMetre, perMetre, []byte{unitIsMetre})
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}
