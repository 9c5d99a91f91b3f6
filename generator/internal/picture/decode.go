package picture

import (
	"image"
	"image/gif"
	"image/png"
	"io"
	"math"

	"github.com/kovidgoyal/imaging/jpeg" // which reads valid files that image/jpeg refuses
	"golang.org/x/image/webp"
)

// decoders read each format: its size, and its first frame as it was stored.
var decoders = map[string]struct {
	header func(io.Reader) (image.Config, error)
	pixels func(io.Reader) (image.Image, error)
}{
	"jpeg": {jpeg.DecodeConfig, jpeg.Decode},
	"png":  {png.DecodeConfig, png.Decode},
	"webp": {webp.DecodeConfig, decodeWebP},
	"gif":  {gif.DecodeConfig, gif.Decode},
}

func decodeWebP(r io.Reader) (image.Image, error) {
	pixels, err := webp.Decode(r)
	widenLevels(pixels)
	return pixels, err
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
