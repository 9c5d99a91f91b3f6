package config

import (
	"cmp"
	"maps"
	"unicode/utf8"

	"fleetpress/generator/internal/colour"
)

// Theme names a design for the site and its books.
type Theme string

// The themes.
const (
	Chart   Theme = "chart"
	Plain   Theme = "plain"
	Bold    Theme = "bold"
	Playful Theme = "playful"
)

var themeColours = map[Theme]colour.RGB{Chart: 0xb01e6c, Plain: 0x24527a, Bold: 0x1743d3, Playful: 0x7440c9}

// Look is the theme, colour and logo of a site or a book.
type Look struct {
	Theme  Theme
	Colour string // #rrggbb, or empty for the theme's own
	Logo   string // a picture in the site's folder, or empty
}

// Accent is the publisher's colour, or else the theme's.
func (l Look) Accent() colour.RGB {
	if own, ok := colour.Parse(l.Colour); ok {
		return own
	}
	return themeColours[l.Theme]
}

// Cover is what a book's settings say of its covers.
type Cover struct {
	None        bool   // `cover: false`
	Front, Back string // pictures in the site's folder; empty for the theme's drawing
	NoText      bool   // `cover-text: false`
	Volume      string
}

// withLook adds the keys that the site and its books share.
func (k keys) withLook(look func() *Look) keys {
	maps.Copy(k, keys{
		"theme": func(v value) {
			look().Theme = Theme(v.choice(string(Chart), string(Plain), string(Bold), string(Playful)))
		},
		"colour": func(v value) { look().Colour = v.colour() },
		"logo":   func(v value) { look().Logo, _ = v.pictureOrNone() },
	})
	return k
}

func (k keys) withCover(b *Book) keys {
	maps.Copy(k, keys{
		"cover":      func(v value) { b.Cover.Front, b.Cover.None = v.pictureOrNone() },
		"back-cover": func(v value) { b.Cover.Back = v.existingFile() },
		"cover-text": func(v value) { b.Cover.NoText = !v.yesOrNo() },
		"volume":     func(v value) { b.Cover.Volume = v.volume() },
	})
	return k.withLook(func() *Look { return &b.Look })
}

// joinLook gives a book what it does not set of the site's look, and checks its covers.
func (r *reader) joinLook(b *Book, site Look) {
	b.Look.Theme, b.Look.Colour = cmp.Or(b.Look.Theme, site.Theme), cmp.Or(b.Look.Colour, site.Colour)
	if b.Lines["logo"] == 0 {
		b.Look.Logo = site.Logo
	}
	switch c := b.Cover; {
	case c.None && c.Back != "":
		r.report(b.Lines["back-cover"], "`cover: false` leaves out the back cover too: remove `back-cover` or `cover`")
	case c.NoText && !c.None && b.Lines["cover"] == 0 && b.Lines["back-cover"] == 0:
		r.report(b.Lines["cover-text"], "`cover-text: false` is for a picture that has the title on it: name the picture with `cover`, or remove this line")
	}
}

func (v value) colour() string {
	if v.blank() {
		v.fail("`colour` has no value, as # starts a comment in YAML: put the colour in quotes, as in `colour: \"#0a6b52\"`")
		return ""
	}
	word, ok := v.word(`"#0a6b52"`)
	c, known := colour.Parse(word)
	if ok && !known {
		v.fail("`%s` is not a colour: write six hexadecimal digits in quotes, such as \"#0a6b52\", or an English name such as teal", word)
	}
	return c.String()
}

// pictureOrNone reads the name of a file, or false. True asks for the default.
func (v value) pictureOrNone() (file string, none bool) {
	if yes, ok := parseYesOrNo(v.node.Value); ok {
		return "", !yes
	}
	return v.existingFile(), false
}

func (v value) volume() string {
	const longest = 8
	word, _ := v.word("1")
	if utf8.RuneCountInString(word) > longest || len(word) > 3 && fold(word[:3]) == "vol" {
		v.fail("`volume` takes the number alone, such as 2 or IV, in at most %d characters: put other words in `subtitle`", longest)
	}
	return word
}
