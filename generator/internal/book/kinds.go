package book

import (
	"slices"
	"strconv"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/lists"
)

// sizedKind is a kind at one size, with one set of symbols.
type sizedKind struct {
	kind          string
	width, height int
	symbols       string
}

func sizedKindOf(b *catalog.Board) sizedKind {
	shape := b.Clues.Shape()
	return sizedKind{b.Kind, shape.Width, shape.Height, b.Symbols.String()}
}

// kindWords returns a kind's name, summary or rules, as they read at a board's size.
func (e *edition) kindWords(b *catalog.Board, key string) string {
	return b.Symbols.Words(e.style.Words).For(b.Kind, sizedKindOf(b).width).Say("kinds." + b.Kind + "." + key)
}

// boardOfEachKind has a board for each set of rules: a kind comes again at a size whose rules read otherwise.
func (is *issue) boardOfEachKind() []*catalog.Board {
	return lists.Distinct(is.sizedKinds, func(b *catalog.Board) string { return b.Kind + is.kindWords(b, "rules") })
}

// kindNames lists the kinds in the issue, in the order that they first appear.
func (is *issue) kindNames() []string {
	name := func(b *catalog.Board) string { return is.kindWords(b, "name") }
	return lists.Map(lists.Distinct(is.sizedKinds, name), name)
}

// sizedName names a board's kind, with its size if that alone tells it from one of the others.
func (e *edition) sizedName(b *catalog.Board, others []*catalog.Board) string {
	name, own := e.kindWords(b, "name"), sizedKindOf(b)
	if !slices.ContainsFunc(others, func(other *catalog.Board) bool {
		return (sizedKindOf(other).width != own.width || sizedKindOf(other).height != own.height) && e.kindWords(other, "name") == name
	}) {
		return name
	}
	return e.style.Say("kind-and-size", "kind", name, "width", strconv.Itoa(own.width), "height", strconv.Itoa(own.height))
}
