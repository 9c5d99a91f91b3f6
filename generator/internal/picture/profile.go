package picture

import (
	"bytes"
	"encoding/binary"
	"image"

	"github.com/kovidgoyal/imaging"
	"github.com/kovidgoyal/imaging/prism/meta/autometa"
	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

// profileOf returns what a picture says of its colours. Like a browser, it takes a damaged profile for none.
func profileOf(format string, data []byte) *icc.Profile {
	var sound []byte // without a chunk that claims more room than the file has, which imaging would set aside
	for name, chunk := range chunks(format, data) {
		if _, length := containers[format].next(chunk); name == "" || length <= int64(len(chunk)) {
			sound = append(sound, chunk...)
		}
	}
	metadata, _, err := autometa.Load(bytes.NewReader(sound))
	if err != nil || metadata == nil {
		return nil
	}
	if stored, _ := metadata.ICCProfileData(); !isSoundProfile(stored) {
		return nil
	}
	profile, _ := metadata.ICCProfile()
	return profile
}

// isSoundProfile reports whether each tag lies within an ICC profile.
func isSoundProfile(profile []byte) bool {
	const header, entry = 128, 12
	f := &file{data: profile, order: binary.BigEndian}
	for i := 0; i < f.number(header, 4) && !f.broken; i++ {
		at := header + 4 + i*entry
		f.part(f.number(at+4, 4), f.number(at+8, 4))
	}
	return !f.broken
}

// resizedInSRGB converts the colours last if it can, which spares a phone's photograph
// ten seconds. Resizing gives RGB, so CMYK and grey must be converted first.
func resizedInSRGB(pixels image.Image, profile *icc.Profile, resize func(image.Image) image.Image) image.Image {
	convert := func(pixels image.Image) image.Image {
		if converted, err := imaging.ConvertToSRGB(profile, imaging.Relative, true, pixels); err == nil {
			return converted
		}
		return pixels // the profile is for another sort of picture
	}
	switch {
	case profile == nil:
		return resize(pixels)
	case profile.Header.DataColorSpace == icc.ColorSpaceRGB:
		return convert(resize(pixels))
	}
	return resize(convert(pixels))
}
