package pdf

import (
	"bytes"
	"image"
	imagedraw "image/draw"
	"maps"
	"slices"
	"time"

	"codeberg.org/go-pdf/fpdf"
)

// This file has all that works round fpdf, for two things that a publisher needs and its API
// does not give. The same pages must give the same bytes, or every build would upload every
// book again. And a paperback's printer refuses a file that has any metadata.

// noDate stands in for the time of writing, until withoutStamps takes it out.
var noDate = time.Unix(0, 0).UTC()

func makeRepeatable(file *fpdf.Fpdf) {
	file.SetCatalogSort(true)
	file.SetCreationDate(noDate)
	file.SetModificationDate(noDate)
}

// withoutStamps blanks the dates, and in a bare file the reference to its metadata, which
// fpdf always writes at the end. Spaces of the same length keep every offset in the file true.
func withoutStamps(data []byte, bare bool) []byte {
	blankLastLine := func(start string) {
		line, _, _ := bytes.Cut(data[bytes.LastIndex(data, []byte(start)):], []byte("\n"))
		copy(line, bytes.Repeat([]byte(" "), len(line)))
	}
	blankLastLine("/CreationDate (D:1970")
	blankLastLine("/ModDate (D:1970")
	if bare {
		blankLastLine("/Info ")
	}
	return data
}

// widenedPast returns the picture at a width that none of the others has, since fpdf writes
// pictures of one width in a random order. The added columns repeat the last, and the page clips them off.
func (img *Image) widenedPast(others map[string]int) (*Image, error) {
	width, taken := img.width, slices.Collect(maps.Values(others))
	for slices.Contains(taken, width) {
		width++
	}
	if width == img.width {
		return img, nil
	}
	pixels, _, err := image.Decode(bytes.NewReader(img.data))
	if err != nil {
		return nil, err
	}
	bounds := image.Rect(0, 0, width, pixels.Bounds().Dy())
	var wider imagedraw.Image = image.NewRGBA(bounds)
	if _, grey := pixels.(*image.Gray); grey {
		wider = image.NewGray(bounds)
	}
	imagedraw.Draw(wider, bounds, pixels, image.Point{}, imagedraw.Src)
	for x := img.width; x < width; x++ {
		imagedraw.Draw(wider, image.Rect(x, 0, x+1, bounds.Dy()), pixels, image.Pt(img.width-1, 0), imagedraw.Src)
	}
	return NewImage(wider, img.format == "jpeg")
}
