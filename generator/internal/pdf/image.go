package pdf

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"errors"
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
	img := &Image{}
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
	name := p.name
	if !w.images[name] {
		if info := w.file.RegisterImageOptionsReader(name, options, bytes.NewReader(p.data)); info != nil {
			w.file.SetError(setOrder(info, len(w.images)))
		}
		w.images[name] = true
	}
	w.flush()
	w.file.ImageOptions(name, p.box.X, p.box.Y, p.box.W, p.box.H, false, options, 0, "")
}

// setOrder keeps a file's bytes the same from run to run. fpdf writes pictures in order
// of width, and those of one width in a map's order. It drops a width's fraction, so that
// can break the tie; but only its gob form, whose fourth field is the width, can set one.
func setOrder(info *fpdf.ImageInfoType, place int) error {
	var pixels, mask []byte
	var object int
	var width float64
	encoded, err := info.GobEncode()
	in := gob.NewDecoder(bytes.NewReader(encoded))
	err = errors.Join(err, in.Decode(&pixels), in.Decode(&mask), in.Decode(&object), in.Decode(&width))

	var changed bytes.Buffer
	out := gob.NewEncoder(&changed)
	width += 1 - 1/float64(place+1)
	err = errors.Join(err, out.Encode(pixels), out.Encode(mask), out.Encode(object), out.Encode(width))
	return errors.Join(err, info.GobDecode(changed.Bytes()))
}

func (p *Page) bitmap(box Box, b *draw.Bitmap, grey bool) {
	p.Image(box, &Image{name: fmt.Sprint(b.ID, grey), format: "jpeg", data: b.JPEG(grey)})
}
