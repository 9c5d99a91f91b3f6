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
	xdraw "golang.org/x/image/draw"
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

// PNG paints the drawing as an opaque picture, which is grey unless the drawing has Images.
func (d Drawing) PNG(r Raster) ([]byte, error) {
	scale := float64(r.Width-2*r.Margin) / d.Width
	if r.Height == 0 {
		r.Height = int(math.Round(d.Height*scale)) + 2*r.Margin
	} else {
		scale = min(scale, float64(r.Height-2*r.Margin)/d.Height)
	}
	painter := NewPainter(r.Width, r.Height, scale)
	painter.corner = Point{(float64(r.Width) - d.Width*scale) / 2, (float64(r.Height) - d.Height*scale) / 2}
	for _, shape := range d.Shapes {
		if img, is := shape.(Image); is {
			painter.Image(img.Box, img.Pixels)
		} else {
			painter.Paint(shape.Trace, shape.Ink(), EndsOf(shape))
		}
	}
	return painter.PNG(r.DPI, d.HasImages())
}

// Painter turns outlines into pixels, on white.
type Painter struct {
	canvas  *image.RGBA
	scanner *rasterx.ScannerGV
	corner  Point
	scale   float64
}

// NewPainter returns an empty picture of a size in pixels, with so many of them to each unit of length.
func NewPainter(width, height int, scale float64) *Painter {
	canvas := image.NewRGBA(image.Rect(0, 0, width, height))
	xdraw.Draw(canvas, canvas.Rect, image.White, image.Point{}, xdraw.Src)
	return &Painter{canvas: canvas, scanner: rasterx.NewScannerGV(0, 0, canvas, canvas.Rect), scale: scale}
}

// Paint fills and strokes an outline.
func (p *Painter) Paint(trace func(Pen), ink Ink, ends Ends) {
	const mitreLimit = 4 * 64
	paint := func(with rasterx.Adder, shade float64) {
		p.scanner.Clear()
		pen := &rasterPen{Adder: with, corner: p.corner, scale: p.scale}
		trace(pen)
		pen.lift(false)
		p.scanner.SetColor(color.Gray{Y: uint8(math.Round(255 * (1 - shade)))})
		p.scanner.Draw()
	}
	if ink.Fill != None {
		paint(rasterx.NewFiller(0, 0, p.scanner), ink.Fill)
	}
	if ink.Stroke != None {
		end := [...]rasterx.CapFunc{ButtEnds: rasterx.ButtCap, RoundEnds: rasterx.RoundCap, SquareEnds: rasterx.SquareCap}[ends]
		join := [...]rasterx.JoinMode{ButtEnds: rasterx.Miter, RoundEnds: rasterx.Round, SquareEnds: rasterx.Miter}[ends]
		stroker := rasterx.NewDasher(0, 0, p.scanner)
		stroker.SetStroke(fixed.Int26_6(ink.Width*p.scale*64), mitreLimit, end, end, nil, join, []float64{ink.Dash * p.scale, ink.Gap * p.scale}, 0)
		paint(stroker, ink.Stroke)
	}
}

// Image stretches a picture over a box.
func (p *Painter) Image(box Box, pixels image.Image) {
	pixel := func(x, y float64) image.Point {
		return image.Pt(int(math.Round(p.corner.X+x*p.scale)), int(math.Round(p.corner.Y+y*p.scale)))
	}
	xdraw.CatmullRom.Scale(p.canvas, image.Rectangle{pixel(box.X, box.Y), pixel(box.Right(), box.Bottom())}, pixels, pixels.Bounds(), xdraw.Src, nil)
}

// PNG returns the picture as a file, in colour or in a few greys. A dpi of 0 says nothing of its size on paper.
func (p *Painter) PNG(dpi int, inColour bool) ([]byte, error) {
	var picture image.Image = p.canvas
	if !inColour {
		picture = inGreys(p.canvas)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil || dpi == 0 {
		return file.Bytes(), err
	}
	const afterHeader = 33
	return slices.Insert(file.Bytes(), afterHeader, densityChunk(dpi)...), nil
}

func inGreys(canvas *image.RGBA) *image.Paletted {
	picture := image.NewPaletted(canvas.Rect, make(color.Palette, shades))
	for shade := range shades {
		picture.Palette[shade] = color.Gray{Y: uint8(255 - 255*shade/(shades-1))}
	}
	for i := range picture.Pix {
		picture.Pix[i] = uint8((int(255-canvas.Pix[4*i+1])*(shades-1) + 127) / 255)
	}
	return picture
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
