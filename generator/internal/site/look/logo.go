package look

import (
	"math"

	"fleetpress/generator/internal/colour"
	"fleetpress/generator/internal/picture"
)

// The most room that the logo takes in the header, in CSS pixels.
const headerWidth, headerHeight = 128, 32

// HeaderSize is the logo's size in the header, in CSS pixels.
func HeaderSize(logo *picture.Picture) (width, height int) {
	wide := min(headerWidth, headerHeight*logo.Aspect())
	return int(math.Ceil(wide)), int(math.Ceil(min(headerHeight, wide/logo.Aspect())))
}

// HeaderPNG is the logo for the header, fine enough for a phone's screen. A pale logo
// brings a dark ground with it. Any other stays clear, for the styles to put white behind.
func HeaderPNG(logo *picture.Picture) ([]byte, error) {
	const density = 3
	width, height := HeaderSize(logo)
	pixels, err := logo.Fit(density*width, density*height)
	if err != nil {
		return nil, err
	}
	if ground := picture.Ground(pixels); ground != colour.White {
		pixels = picture.On(ground, density*(width+4), density*(height+4), pixels)
	}
	return encode(pixels)
}
