package article

import (
	"net/url"
	"path"
	"strings"

	"github.com/yuin/goldmark/ast"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/picture"
)

// PictureReader returns the picture that has a name in the site's folder.
type PictureReader func(name string) (*picture.Picture, error)

// readPicture finds a picture as a web page would: from the Markdown file, or with a
// leading slash from the site's folder. Its title is its caption.
func (r *reader) readPicture(node *ast.Image) phrase {
	typed := unescaped(node.Destination)
	if outsideAddress(typed) != "" || strings.HasPrefix(typed, "//") || strings.HasPrefix(typed, "data:") {
		r.fail("a picture in a book must be a file in the site's folder: save it there, and name that file")
		return phrase{}
	}
	name := strings.ReplaceAll(typed, `\`, "/")
	if plain, err := url.PathUnescape(name); err == nil {
		name = plain
	}
	if !strings.HasPrefix(name, "/") {
		name = path.Join(path.Dir(r.page.File), name)
	}
	pic, err := r.pictures(strings.TrimPrefix(path.Clean(name), "/"))
	if err != nil {
		r.fail("the picture " + err.Error())
		return phrase{}
	}
	return r.checked(phrase{picture: pic, text: unescaped(node.Title)})
}

// pictureSize is the size that a browser would give a picture, if the page has the room.
func pictureSize(pic *picture.Picture, width, pageHeight float64) pdf.Box {
	const screenDPI = 96
	width = min(width, float64(pic.Width)/screenDPI*pdf.Inch, pageHeight*0.7*pic.Aspect())
	return pdf.Box{W: width, H: width / pic.Aspect()}
}

func (b block) setPicture(s *typeset.Styles, indent, width, pageHeight float64) typeset.Column {
	size := pictureSize(b.picture, width-indent, pageHeight)
	caption := pdf.Set(s.Small, typeset.Leading, width-indent, b.plainText())
	text := typeset.Column{{Space: s.Body.Size, Height: size.H, Keep: len(caption.Lines) > 0, Draw: func(p *pdf.Page, x, y float64) {
		x += indent + (width-indent-size.W)*float64(s.Centred())
		b.picture.Draw(p, pdf.Box{X: x, Y: y, W: size.W, H: size.H}, s.Grey)
	}}}
	for _, line := range caption.Lines {
		text = append(text, typeset.Strip{Height: s.Small.Size * typeset.Leading, Draw: func(p *pdf.Page, x, y float64) {
			p.Line(x+indent+(width-indent-line.Width)*float64(s.Centred()), y+s.Small.Size*1.3, line)
		}})
	}
	return text
}
