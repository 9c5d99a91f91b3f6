package draw

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"image"
	"image/jpeg"

	xdraw "golang.org/x/image/draw"
)

// Bitmap is a square, opaque picture, with the files in which drawings embed it.
type Bitmap struct {
	ID     string // a hash of the pixels
	Pixels *image.NRGBA

	small, colour, grey []byte // JPEG files; the first is for screens
}

// NewBitmap prepares pixels for use in drawings.
func NewBitmap(pixels *image.NRGBA) *Bitmap {
	const screenSide = 192 // a 4×4 board's picture on a phone, at over two pixels to one
	small, grey := image.NewRGBA(image.Rect(0, 0, screenSide, screenSide)), image.NewGray(pixels.Rect)
	xdraw.CatmullRom.Scale(small, small.Rect, pixels, pixels.Rect, xdraw.Src, nil)
	xdraw.Draw(grey, grey.Rect, pixels, pixels.Rect.Min, xdraw.Src)
	return &Bitmap{
		ID: fmt.Sprintf("%.6x", sha256.Sum256(pixels.Pix)), Pixels: pixels,
		small: asJPEG(small, 82), colour: asJPEG(pixels, 92), grey: asJPEG(grey, 92),
	}
}

func asJPEG(pixels image.Image, quality int) []byte {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, pixels, &jpeg.Options{Quality: quality}) // it refuses only pictures of 65,536 pixels a side
	return file.Bytes()
}

// JPEG is the picture at its full size, for print.
func (b *Bitmap) JPEG(grey bool) []byte {
	if grey {
		return b.grey
	}
	return b.colour
}

// Image is a Bitmap that covers a box.
type Image struct {
	Role
	Box
	*Bitmap
}

// Trace implements Shape.
func (s Image) Trace(pen Pen) { Rect{Box: s.Box}.Trace(pen) }

func (s Image) moved(dx, dy float64) Shape {
	s.X, s.Y = s.X+dx, s.Y+dy
	return s
}

// HasImages reports whether the drawing holds any pictures.
func (d Drawing) HasImages() bool {
	for _, shape := range d.Shapes {
		if _, is := shape.(Image); is {
			return true
		}
	}
	return false
}

// images writes a run of Images. Each bitmap is embedded once, so that a page or an SVG file needs no other file.
func (s svg) images(run []Shape, file func(*Bitmap) []byte) svg {
	s = s.raw(`<g xmlns:xlink="http://www.w3.org/1999/xlink">`)
	defined := map[*Bitmap]bool{}
	for _, shape := range run {
		img := shape.(Image)
		if !defined[img.Bitmap] {
			defined[img.Bitmap] = true
			s = fmt.Appendf(s, `<defs><image id="picture-%s" width="1" height="1" xlink:href="data:image/jpeg;base64,%s"/></defs>`,
				img.ID, base64.StdEncoding.EncodeToString(file(img.Bitmap)))
		}
		s = fmt.Appendf(s, `<use xlink:href="#picture-%s" transform="translate(%s %s) scale(%s)"/>`, img.ID, units(img.X), units(img.Y), units(img.W))
	}
	return s.raw("</g>")
}
