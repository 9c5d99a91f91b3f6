package pdf

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	imagedraw "image/draw"
	"image/jpeg"
	"image/png"

	"codeberg.org/go-pdf/fpdf"

	"fleetpress/generator/internal/draw"
)

// Image is a picture that a PDF can hold: opaque, and with nothing in it but its pixels.
type Image struct {
	name   string // a hash of the data
	format string
	width  int // in pixels
	data   []byte
}

// NewImage lays pixels on white paper and compresses them: a photograph as a JPEG, and
// anything else without loss. An *image.Gray stays grey, and so prints in black ink alone.
func NewImage(pixels image.Image, photograph bool) (*Image, error) {
	bounds := pixels.Bounds()
	if _, grey := pixels.(*image.Gray); !grey {
		paper := image.NewRGBA(bounds)
		imagedraw.Draw(paper, bounds, image.White, image.Point{}, imagedraw.Src)
		imagedraw.Draw(paper, bounds, pixels, bounds.Min, imagedraw.Over)
		pixels = paper
	}
	var out bytes.Buffer
	var err error
	img := &Image{width: bounds.Dx()}
	if photograph {
		img.format, err = "jpeg", jpeg.Encode(&out, pixels, &jpeg.Options{Quality: 90})
	} else {
		img.format, err = "png", png.Encode(&out, pixels)
	}
	img.data, img.name = out.Bytes(), fmt.Sprintf("%x", sha256.Sum256(out.Bytes()))
	return img, err
}

type placedImage struct {
	*Image
	box Box
}

// Image stretches a picture over a box. A file holds each picture once, however often it is shown.
func (p *Page) Image(box Box, img *Image) { p.add(placedImage{img, box}) }

func (p placedImage) write(w *writer) {
	options := fpdf.ImageOptions{ImageType: p.format, AllowNegativePosition: true}
	if _, embedded := w.images[p.name]; !embedded {
		img, err := p.widenedPast(w.images)
		if err != nil {
			w.file.SetError(err)
			return
		}
		w.file.RegisterImageOptionsReader(p.name, options, bytes.NewReader(img.data))
		w.images[p.name] = img.width
	}
	w.within(p.box, func() {
		w.flush()
		w.file.ImageOptions(p.name, p.box.X, p.box.Y, p.box.W*float64(w.images[p.name])/float64(p.width), p.box.H, false, options, 0, "")
	})
}

func (p *Page) bitmap(box Box, b *draw.Bitmap, grey bool) {
	p.Image(box, &Image{name: fmt.Sprint(b.ID, grey), format: "jpeg", width: b.Pixels.Rect.Dx(), data: b.JPEG(grey)})
}
