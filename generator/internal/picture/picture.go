// Package picture reads a publisher's pictures as phones and editors save them. Only
// upright pixels come out, so nothing of a photograph's metadata can be published.
package picture

import (
	"bytes"
	"errors"
	"image"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // image.Decode reads it; imaging brings the others

	"fleetpress/generator/internal/colour"
	"fleetpress/generator/internal/memo"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/problem"
)

// mostPixels admits a phone's 50 megapixels. Decoding takes up to 12 bytes for each.
const mostPixels = 64_000_000

const saveAs = "save it as a PNG or JPEG, and name that file instead"

// Picture is a file whose header has been checked. It is decoded only when pixels are
// wanted, which a cached PDF never asks for. It is safe to share between goroutines.
type Picture struct {
	Name          string
	Width, Height int // in pixels, when upright

	data        []byte
	format      string
	orientation int
	printed     memo.Map[printing, *pdf.Image]
}

// Open checks that a file is a picture of a format and size that can be used.
func Open(name string, data []byte) (*Picture, error) {
	header, format, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case errors.Is(err, image.ErrFormat) || err == nil && !slices.Contains([]string{"png", "jpeg", "webp", "gif"}, format):
		return nil, problem.At(name, 0, "is %s: %s", describe(data, format), saveAs)
	case err != nil || header.Width < 1 || header.Height < 1:
		return nil, damaged(name)
	case int64(header.Width)*int64(header.Height) > mostPixels:
		return nil, problem.At(name, 0, "is too large, at %d×%d pixels (the limit is %d megapixels): make it smaller, as 4000 pixels across is plenty for print",
			header.Width, header.Height, mostPixels/1_000_000)
	}
	p := &Picture{Name: name, Width: header.Width, Height: header.Height, data: data, format: format, orientation: orientationOf(format, data)}
	if p.orientation >= firstSideways {
		p.Width, p.Height = p.Height, p.Width
	}
	return p, nil
}

// describe names what a file is instead, by its first bytes.
func describe(data []byte, format string) string {
	start := data[:min(len(data), 1024)]
	for _, known := range [][2]string{{"ftypavi", "AVIF"}, {"ftyp", "HEIC"}, {"%PDF", "PDF"}, {"<svg", "SVG"}} {
		if format == "" && bytes.Contains(start, []byte(known[0])) {
			format = known[1]
		}
	}
	if format == "" {
		return "not a PNG, JPEG, WebP or GIF picture"
	}
	return "in " + strings.ToUpper(format) + " format, which cannot be used"
}

func damaged(name string) error {
	return problem.At(name, 0, "is damaged, cut short or animated, and cannot be read as a picture: open it in an editor, %s", saveAs)
}

// Aspect is the width over the height.
func (p *Picture) Aspect() float64 { return float64(p.Width) / float64(p.Height) }

// decoding lets one picture at a time be in memory at its full size.
var decoding sync.Mutex

// Fill returns the middle of the picture at a size in pixels, cropped to that shape.
func (p *Picture) Fill(width, height int) (*image.NRGBA, error) {
	decoding.Lock()
	defer decoding.Unlock()
	pixels, _, err := image.Decode(bytes.NewReader(p.data))
	if err != nil || pixels.Bounds().Empty() {
		return nil, damaged(p.Name)
	}
	if p.format == "webp" {
		widenLevels(pixels)
	}
	if p.orientation >= firstSideways {
		width, height = height, width
	}
	small := imaging.Fill(pixels, width, height, imaging.Center, imaging.CatmullRom)
	if turn := uprights[p.orientation]; turn != nil {
		small = turn(small)
	}
	return small, nil
}

// widenLevels corrects a lossy WebP, whose levels run from 16 to 235 as in video. Its decoder
// hands them on as a JPEG's 0 to 255, which would print black as grey and white as a tint.
func widenLevels(pixels image.Image) {
	if withAlpha, is := pixels.(*image.NYCbCrA); is {
		pixels = &withAlpha.YCbCr
	}
	stretch := func(plane []uint8, from, to, span float64) {
		for i, level := range plane {
			plane[i] = uint8(min(max(math.Round(to+(float64(level)-from)*255/span), 0), 255))
		}
	}
	if lossy, is := pixels.(*image.YCbCr); is {
		stretch(lossy.Y, 16, 0, 219)
		stretch(lossy.Cb, 128, 128, 224)
		stretch(lossy.Cr, 128, 128, 224)
	}
}

// Fit returns the whole picture, as large as fits a size in pixels.
func (p *Picture) Fit(width, height int) (*image.NRGBA, error) {
	scale := min(float64(width)/float64(p.Width), float64(height)/float64(p.Height))
	return p.Fill(scaled(float64(p.Width), scale), scaled(float64(p.Height), scale))
}

func scaled(length, scale float64) int { return max(1, int(math.Round(length*scale))) }

// Ground is the colour to put behind a logo's transparent parts: white, unless the logo
// is itself so light that it would vanish.
func Ground(logo *image.NRGBA) colour.RGB {
	const light, nearBlack = 0xe0, 0x202020
	var shown, pale, transparent int
	for pixel := range slices.Chunk(logo.Pix, 4) {
		switch {
		case pixel[3] < 0x80:
			transparent++
		case min(pixel[0], pixel[1], pixel[2]) >= light:
			pale++
		default:
			shown++
		}
	}
	if transparent > 0 && shown*10 < pale {
		return nearBlack
	}
	return colour.White
}

// On lays a picture in the middle of a ground of one colour.
func On(ground colour.RGB, width, height int, pixels image.Image) *image.NRGBA {
	return imaging.OverlayCenter(imaging.New(width, height, ground), pixels, 1)
}
