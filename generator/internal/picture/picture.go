// Package picture reads a publisher's pictures as phones and editors save them. Only
// upright pixels in sRGB come out, so nothing of a photograph's metadata can be published.
package picture

import (
	"bytes"
	"image"
	"io"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/kovidgoyal/imaging"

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
	format := formatOf(data)
	if format == "" {
		return nil, problem.At(name, 0, "is %s: %s", describe(data), saveAs)
	}
	header, err := decoders[format].header(bytes.NewReader(data))
	switch {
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
func describe(data []byte) string {
	start, format := data[:min(len(data), 1024)], ""
	if _, decodable, err := image.DecodeConfig(bytes.NewReader(data)); err == nil {
		format = strings.ToUpper(decodable)
	}
	for _, known := range [][2]string{{"ftypavi", "AVIF"}, {"ftyp", "HEIC"}, {"%PDF", "PDF"}, {"<svg", "SVG"}} {
		if format == "" && bytes.Contains(start, []byte(known[0])) {
			format = known[1]
		}
	}
	if format == "" {
		return "not a PNG, JPEG, WebP or GIF picture"
	}
	return "in " + format + " format, which cannot be used"
}

func damaged(name string) error {
	return problem.At(name, 0, "is damaged, cut short or animated, and cannot be read as a picture: open it in an editor, %s", saveAs)
}

// Check finds, without decoding it, a JPEG, PNG, WebP or GIF that is cut short or has a broken header.
func Check(data []byte) error {
	format := formatOf(data)
	if format == "" {
		return nil
	}
	if _, err := decoders[format].header(bytes.NewReader(data)); err != nil {
		return err
	}
	if !isWhole(format, data) {
		return io.ErrUnexpectedEOF
	}
	return nil
}

// Aspect is the width over the height.
func (p *Picture) Aspect() float64 { return float64(p.Width) / float64(p.Height) }

// decoding lets one picture at a time be in memory at its full size.
var decoding sync.Mutex

// Fill returns the middle of the picture at a size in pixels, cropped to that shape.
func (p *Picture) Fill(width, height int) (*image.NRGBA, error) {
	decoding.Lock()
	defer decoding.Unlock()
	pixels, err := decoders[p.format].pixels(bytes.NewReader(p.data))
	if err != nil || pixels.Bounds().Empty() {
		return nil, damaged(p.Name)
	}
	if p.orientation >= firstSideways {
		width, height = height, width
	}
	small := resizedInSRGB(pixels, profileOf(p.format, p.data), func(whole image.Image) image.Image {
		return imaging.Fill(whole, width, height, imaging.Center, imaging.CatmullRom)
	})
	if turn := uprights[p.orientation]; turn != nil {
		small = turn(small)
	}
	return imaging.AsNRGBA(small), nil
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
