// Package colour derives shades from a publisher's colour, such that text stays legible.
package colour

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"
)

// RGB is the colour that CSS writes as #rrggbb.
type RGB int

// The ends of the greys.
const (
	Black RGB = 0x000000
	White RGB = 0xffffff
)

// Legible is the least contrast of text with its ground, by WCAG 2's level AA.
const Legible = 4.5

// Parse reads #rrggbb or #rgb, with or without the #, or one of CSS's names.
func Parse(text string) (RGB, bool) {
	text = strings.ToLower(strings.ReplaceAll(text, " ", ""))
	if named, ok := colornames.Map[text]; ok {
		return RGB(named.R)<<16 | RGB(named.G)<<8 | RGB(named.B), true
	}
	digits := strings.TrimPrefix(text, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	value, err := strconv.ParseUint(digits, 16, 24)
	return RGB(value), err == nil && len(digits) == 6
}

func (c RGB) String() string { return fmt.Sprintf("#%06x", int(c)) }

// RGBA makes an RGB an opaque color.Color.
func (c RGB) RGBA() (r, g, b, a uint32) {
	wide := func(shift int) uint32 { return uint32(c>>shift&0xff) * 0x101 }
	return wide(16), wide(8), wide(0), 0xffff
}

// Mix moves a colour a share of the way to another.
func (c RGB) Mix(other RGB, share float64) RGB {
	var mixed RGB
	for shift := 0; shift < 24; shift += 8 {
		from, to := float64(c>>shift&0xff), float64(other>>shift&0xff)
		mixed |= RGB(math.Round(from+(to-from)*share)) << shift
	}
	return mixed
}

func (c RGB) luminance() float64 {
	linear := func(shift int) float64 {
		v := float64(c>>shift&0xff) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(16) + 0.7152*linear(8) + 0.0722*linear(0)
}

// Contrast is WCAG 2's ratio, from 1 to 21.
func Contrast(a, b RGB) float64 {
	x, y := a.luminance()+0.05, b.luminance()+0.05
	return max(x, y) / min(x, y)
}

// Ink is white or black, whichever reads better on a colour. That one is always Legible.
func (c RGB) Ink() RGB {
	if Contrast(c, White) >= Legible {
		return White
	}
	return Black
}

// brightest is the colour at full strength: its hue and its saturation, with all the light that they can have.
func (c RGB) brightest() RGB {
	r, g, b := c>>16, c>>8&0xff, c&0xff
	most := max(r, g, b, 1)
	return r*0xff/most<<16 | g*0xff/most<<8 | b*0xff/most
}

// deepest is the colour with all its white taken out. A grey stays as it is.
func (c RGB) deepest() RGB {
	r, g, b := c>>16, c>>8&0xff, c&0xff
	const faintest = 0x18 // any less is a tinted grey
	least, most := min(r, g, b), max(r, g, b)
	if most-least < faintest {
		return c
	}
	stretched := func(part RGB) RGB { return (part - least) * most / (most - least) }
	return stretched(r)<<16 | stretched(g)<<8 | stretched(b)
}

// On returns the nearest shade of a colour that has a contrast with a ground.
func (c RGB) On(ground RGB, contrast float64) RGB {
	const steps = 100
	way := []RGB{c, c.Mix(c.deepest(), 0.5).Mix(Black, 0.15), Black} // straight to black, a pale colour would turn to mud
	if ground.Ink() == White {
		way = []RGB{c, c.Mix(c.brightest(), 0.5), White} // straight to white, a dark colour would turn grey
	}
	for i, to := range way[1:] {
		for step := range steps {
			if shade := way[i].Mix(to, float64(step)/steps); Contrast(shade, ground) >= contrast {
				return shade
			}
		}
	}
	return ground.Ink()
}
