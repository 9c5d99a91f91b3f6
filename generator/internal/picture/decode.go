package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/gif"
	"image/png"
	"io"
	"math"
	"slices"

	"github.com/kovidgoyal/imaging"
	"github.com/kovidgoyal/imaging/jpeg"
	"github.com/kovidgoyal/imaging/prism/meta/autometa"
	"github.com/kovidgoyal/imaging/prism/meta/icc"
	"golang.org/x/image/webp"
)

// decoders read each format: its size, and its first frame in sRGB, the way up that it was stored.
var decoders = map[string]struct {
	header func(io.Reader) (image.Config, error)
	pixels func(data []byte) (image.Image, error)
}{
	"jpeg": {jpeg.DecodeConfig, decodeInSRGB},
	"png":  {png.DecodeConfig, decodePNG},
	"webp": {webp.DecodeConfig, decodeWebP},
	"gif":  {gif.DecodeConfig, func(data []byte) (image.Image, error) { return gif.Decode(bytes.NewReader(data)) }},
}

func decodeInSRGB(data []byte) (image.Image, error) {
	decode := func(space imaging.ColorSpaceType) (image.Image, error) {
		// Left to itself, imaging would run ImageMagick where there is one, and computers would differ.
		return imaging.Decode(bytes.NewReader(data), imaging.Backends(imaging.GO_IMAGE), imaging.AutoOrientation(false), imaging.ColorSpace(space))
	}
	if metadata, _, err := autometa.Load(bytes.NewReader(data)); err == nil && metadata != nil {
		if profile, _ := metadata.ICCProfileData(); profile == nil || isSoundProfile(profile) {
			if pixels, err := decode(imaging.SRGB_COLORSPACE); err == nil {
				return pixels, nil
			}
		}
	}
	return decode(imaging.NO_CHANGE_OF_COLORSPACE) // as browsers do with a profile that is damaged
}

// isSoundProfile reports whether each tag lies within an ICC profile. imaging would set aside whatever room one claims.
func isSoundProfile(profile []byte) bool {
	const header, entry = 128, 12
	f := &file{data: profile, order: binary.BigEndian}
	for i := 0; i < f.number(header, 4) && !f.broken; i++ {
		at := header + 4 + i*entry
		f.part(f.number(at+4, 4), f.number(at+8, 4))
	}
	return !f.broken
}

// decodePNG takes only the still picture of an animated one, since imaging would hold every frame in memory.
func decodePNG(data []byte) (image.Image, error) {
	if !isWhole("png", data) {
		return nil, io.ErrUnexpectedEOF
	}
	var still []byte
	for name, chunk := range chunks("png", data) {
		if !slices.Contains([]string{"acTL", "fcTL", "fdAT"}, name) {
			still = append(still, chunk...)
		}
	}
	return decodeInSRGB(still)
}

// decodeWebP applies the profile itself, because the levels must be corrected first.
func decodeWebP(data []byte) (image.Image, error) {
	pixels, err := webp.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	widenLevels(pixels)
	for name, chunk := range chunks("webp", data) {
		if name != "ICCP" || len(chunk) < 8 || !isSoundProfile(chunk[8:]) {
			continue
		}
		if profile, err := icc.DecodeProfile(bytes.NewReader(chunk[8:])); err == nil {
			if converted, err := imaging.ConvertToSRGB(profile, imaging.Relative, true, pixels); err == nil {
				return converted, nil
			}
		}
	}
	return pixels, nil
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
