package look

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"

	"github.com/srwiley/rasterx"

	"fleetpress/generator/internal/colour"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/picture"
)

// Icon is the site's sign in a browser's tab and on a home screen.
type Icon interface {
	SVG() ([]byte, error)
	PNG(side int) ([]byte, error)
}

// NewIcon returns the logo as an icon, or else the theme's drawing. It returns nil for
// `chart`, whose compass rose is among the built-in files.
func NewIcon(l config.Look, logo *picture.Picture) Icon {
	switch {
	case logo != nil:
		return logoIcon{logo}
	case l.Theme == config.Chart:
		return nil
	}
	return drawnIcon{l.Accent(), drawings[l.Theme]}
}

const svgStart = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">`

type logoIcon struct{ logo *picture.Picture }

// PNG is opaque, since a phone would put black behind it. The margin keeps the logo clear of rounded corners.
func (i logoIcon) PNG(side int) ([]byte, error) {
	pixels, err := i.logo.Fit(side*4/5, side*4/5)
	if err != nil {
		return nil, err
	}
	return encode(picture.On(picture.Ground(pixels), side, side, pixels))
}

func (i logoIcon) SVG() ([]byte, error) {
	data, err := i.PNG(64)
	return fmt.Appendf(nil, svgStart+`<image width="64" height="64" href="data:image/png;base64,%s"/></svg>`, base64.StdEncoding.EncodeToString(data)), err
}

// tile is a rounded rectangle on a ground 64 units square. It is in ink, unless it erases.
type tile struct {
	x, y, width, height, radius float64
	erases                      bool
}

var drawings = map[config.Theme][]tile{
	config.Plain: { // a grid
		{13, 13, 38, 38, 0, false}, {16, 16, 32, 32, 0, true},
		{25, 13, 2, 38, 0, false}, {37, 13, 2, 38, 0, false}, {13, 25, 38, 2, 0, false}, {13, 37, 38, 2, 0, false},
	},
	config.Bold: { // a chequer
		{11, 11, 14, 14, 0, false}, {39, 11, 14, 14, 0, false}, {25, 25, 14, 14, 0, false}, {11, 39, 14, 14, 0, false}, {39, 39, 14, 14, 0, false},
	},
	config.Playful: { // a disc with its top half erased is a smile, under two eyes
		{16, 19, 32, 32, 16, false}, {14, 17, 36, 18, 0, true}, {19, 16, 8, 12, 4, false}, {37, 16, 8, 12, 4, false},
	},
}

type drawnIcon struct {
	ground colour.RGB
	tiles  []tile
}

func (i drawnIcon) fill(t tile) colour.RGB {
	if t.erases {
		return i.ground
	}
	return i.ground.Ink()
}

func (i drawnIcon) SVG() ([]byte, error) {
	svg := fmt.Appendf(nil, svgStart+`<rect width="64" height="64" rx="12" fill="%v"/>`, i.ground)
	for _, t := range i.tiles {
		svg = fmt.Appendf(svg, `<rect x="%g" y="%g" width="%g" height="%g" rx="%g" fill="%v"/>`, t.x, t.y, t.width, t.height, t.radius, i.fill(t))
	}
	return append(svg, "</svg>"...), nil
}

func (i drawnIcon) PNG(side int) ([]byte, error) {
	pixels, unit := picture.On(i.ground, side, side, &image.NRGBA{}), float64(side)/64
	filler := rasterx.NewFiller(side, side, rasterx.NewScannerGV(side, side, pixels, pixels.Rect))
	for _, t := range i.tiles {
		filler.Clear()
		rasterx.AddRoundRect(t.x*unit, t.y*unit, (t.x+t.width)*unit, (t.y+t.height)*unit, t.radius*unit, t.radius*unit, 0, rasterx.RoundGap, filler)
		filler.SetColor(i.fill(t))
		filler.Draw()
	}
	return encode(pixels)
}

func encode(pixels image.Image) ([]byte, error) {
	var out bytes.Buffer
	err := png.Encode(&out, pixels)
	return out.Bytes(), err
}
