package article

import (
	"cmp"
	"math"
	"net/url"
	"path"
	"regexp"
	"strconv"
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

// pictureWidth is what a picture's `{width=…}` asks for: points, or a share of the text's width. Both are 0 without it.
type pictureWidth struct{ points, share float64 }

const screenPixel = pdf.Inch / 96

var (
	// attributes is Pandoc's way to say more about a picture, and with the colon Jekyll's.
	attributes     = regexp.MustCompile(`^ ?\{:?([^{}]*=[^{}]*)\}`)
	widthAttribute = regexp.MustCompile(`^\s*width\s*=\s*["'“”]?(\d+(?:[.,]\d+)?) ?(mm|cm|in|pt|px|%|)["'“”]?\s*$`)
	widthUnits     = map[string]float64{"mm": pdf.MM, "cm": 10 * pdf.MM, "in": pdf.Inch, "pt": 1, "px": screenPixel, "": screenPixel}
)

// readWidths moves each `{width=…}` from the text into the picture before it.
func (r *reader) readWidths(phrases []phrase) []phrase {
	for i := 1; i < len(phrases); i++ {
		if found := attributes.FindStringSubmatch(phrases[i].text); found != nil && phrases[i-1].picture != nil && phrases[i].picture == nil {
			phrases[i-1].width, phrases[i].text = r.readWidth(found[1]), phrases[i].text[len(found[0]):]
		}
	}
	return phrases
}

func (r *reader) readWidth(attribute string) pictureWidth {
	if found := widthAttribute.FindStringSubmatch(strings.ToLower(attribute)); found != nil {
		amount, _ := strconv.ParseFloat(strings.Replace(found[1], ",", ".", 1), 64) // the pattern lets only numbers through
		if points := amount * widthUnits[found[2]]; points >= pdf.MM {
			return pictureWidth{points: points}
		} else if found[2] == "%" && amount >= 1 {
			return pictureWidth{share: amount / 100}
		}
	}
	r.fail("`{" + attribute + "}` is not a width for a picture: write one such as {width=40mm}, {width=2in} or {width=30%}")
	return pictureWidth{}
}

// sizedPicture is a picture with its size on the page.
type sizedPicture struct {
	phrase
	size pdf.Box
}

// wantedWidth is the width asked for, or else the one that a browser would give, as far as the page has the room.
func (p phrase) wantedWidth(measure, pageHeight float64) float64 {
	wanted := cmp.Or(p.width.points, p.width.share*measure, float64(p.picture.Width)*screenPixel)
	return min(wanted, measure, pageHeight*0.7*p.picture.Aspect())
}

// pictureRows fills rows with pictures. Those without a width shrink to let up to four share a row.
func pictureRows(s *typeset.Styles, pictures []phrase, measure, pageHeight float64) (rows [][]sizedPicture) {
	const mostShared, rounding = 4, 0.01
	count := float64(len(pictures))
	share := measure / math.Ceil(count/math.Ceil(count/mostShared)) // five make rows of three and two
	used := math.Inf(1)
	for _, p := range pictures {
		width := p.wantedWidth(measure, pageHeight)
		if p.width == (pictureWidth{}) {
			width = min(width, share)
		}
		if used += width; used > measure+rounding {
			rows, used = append(rows, nil), width
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], sizedPicture{p, pdf.Box{W: width}})
	}
	for _, row := range rows { // the gaps come out of the pictures, so that two of 50% share a row
		gaps := min(float64(len(row)-1)*s.Body.Size, measure/2)
		scale := min(1, (measure-gaps)/picturesWidth(row))
		for i := range row {
			row[i].size.W *= scale
			row[i].size.H = row[i].size.W / row[i].picture.Aspect()
		}
	}
	return rows
}

func picturesWidth(row []sizedPicture) (width float64) {
	for _, p := range row {
		width += p.size.W
	}
	return width
}

func (b block) setPictures(s *typeset.Styles, indent, width, pageHeight float64) (text typeset.Column) {
	for _, row := range pictureRows(s, b.pictures, width-indent, pageHeight) {
		text = append(text, setPictureRow(s, row, indent, width-indent)...)
	}
	return text
}

// setPictureRow stands pictures on one line, each over its caption.
func setPictureRow(s *typeset.Styles, row []sizedPicture, indent, measure float64) typeset.Column {
	align, spare := float64(s.Centred()), measure-picturesWidth(row)
	gap := min(spare/float64(max(1, len(row)-1)), 1.5*s.Body.Size)
	left := indent + (spare-gap*float64(len(row)-1))*align
	captions, height, lines := make([][]pdf.Line, len(row)), 0.0, 0
	for i, p := range row {
		row[i].size.X, left = left, left+p.size.W+gap
		captionWidth := p.size.W
		if len(row) == 1 {
			captionWidth = measure
		}
		captions[i] = pdf.Wrap(captionWidth, pdf.Span{Text: p.text, Style: s.Small})
		height, lines = max(height, p.size.H), max(lines, len(captions[i]))
	}
	text := typeset.Column{{Space: s.Body.Size, Height: height, Keep: lines > 0, Draw: func(page *pdf.Page, x, y float64) {
		for _, p := range row {
			p.picture.Draw(page, pdf.Box{X: x + p.size.X, Y: y + height - p.size.H, W: p.size.W, H: p.size.H}, s.Grey)
		}
	}}}
	for line := range lines {
		text = append(text, typeset.Strip{Height: s.Small.Size * typeset.Leading, Draw: func(page *pdf.Page, x, y float64) {
			for i, caption := range captions {
				if line < len(caption) {
					page.Line(x+row[i].size.X+(row[i].size.W-caption[line].Width)*align, y+s.Small.Size*1.3, caption[line])
				}
			}
		}})
	}
	return text
}
