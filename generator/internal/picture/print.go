package picture

import (
	"image"
	imagedraw "image/draw"

	"fleetpress/generator/internal/pdf"
)

// finestDPI is a margin above the 300 that a press asks for. More would only make a larger file.
const finestDPI = 400

// DPI is how fine the picture is when it covers a box.
func (p *Picture) DPI(box pdf.Box) float64 {
	return min(float64(p.Width)/box.W, float64(p.Height)/box.H) * pdf.Inch
}

// printing is one size of a picture, in pixels.
type printing struct {
	width, height int
	grey          bool
}

// Draw covers a box with the picture, cropped evenly if its shape differs. A grey
// picture prints in black ink alone.
func (p *Picture) Draw(page *pdf.Page, box pdf.Box, grey bool) {
	scale := min(p.DPI(box), finestDPI) / pdf.Inch
	size := printing{scaled(box.W, scale), scaled(box.H, scale), grey}
	if img, err := p.printed.Get(size, func() (*pdf.Image, error) { return p.print(size) }); err != nil {
		page.Fail(err)
	} else {
		page.Image(box, img)
	}
}

func (p *Picture) print(size printing) (*pdf.Image, error) {
	pixels, err := p.Fill(size.width, size.height)
	if err != nil {
		return nil, err
	}
	var flat image.Image = On(Ground(pixels), size.width, size.height, pixels)
	if size.grey {
		grey := image.NewGray(flat.Bounds())
		imagedraw.Draw(grey, grey.Rect, flat, image.Point{}, imagedraw.Src)
		flat = grey
	}
	return pdf.NewImage(flat, p.format == "jpeg" || p.format == "webp" && pixels.Opaque())
}
