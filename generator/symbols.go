package generator

import (
	"path"
	"strings"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/picture"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/source"
	"fleetpress/generator/internal/symbols"
)

// giveSymbols gives each board of a catalog the symbols of its series.
func giveSymbols(c *catalog.Catalog) error {
	for _, series := range c.Series {
		boards, err := withSymbols(series.Series, c.Files, lists.Map(series.Boards, func(b *catalog.Board) *puzzle.Puzzle { return b.Puzzle }))
		if err != nil {
			return err
		}
		for i, b := range series.Boards {
			b.Puzzle = boards[i]
		}
	}
	return nil
}

// withSymbols returns boards of a series as it shows them. The lock's own are left as they are.
func withSymbols(series *config.Series, files *source.Files, boards []*puzzle.Puzzle) ([]*puzzle.Puzzle, error) {
	if series == nil || series.Symbols.Set == "" && series.Symbols.Count() == 0 {
		return boards, nil
	}
	setFor, err := readSymbols(series, files)
	if err != nil {
		return nil, err
	}
	var shown []*puzzle.Puzzle
	for _, b := range boards {
		board, digits := *b, b.Clues.Shape().Digits
		if board.Symbols = setFor(digits); board.Symbols.Count() != digits {
			return nil, problem.At(config.File, series.Line, "`symbols` gives %d symbols, and %s needs %d: give that many letters or pictures, or put the board in another series",
				board.Symbols.Count(), b.ID, digits)
		}
		shown = append(shown, &board)
	}
	return shown, nil
}

// readSymbols returns what gives a series' symbols to a board of so many digits.
func readSymbols(series *config.Series, files *source.Files) (func(digits int) symbols.Set, error) {
	var own symbols.Set
	switch asked := series.Symbols; {
	case asked.Set == config.Letters:
		return symbols.Alphabet, nil
	case asked.Set == config.Shapes:
		return symbols.BuiltinShapes, nil
	case asked.Word != "":
		if lacking := (pdf.Face{pdf.SansBold()}).Unprintable(asked.Word); lacking != nil {
			return nil, problem.At(config.File, series.Line, "`symbols: %s` cannot be drawn, as %v: choose a word in Latin, Greek or Cyrillic letters, or give pictures", asked.Word, lacking)
		}
		own = symbols.Word(asked.Word)
	default:
		pictures, err := readPictures(asked.Pictures, files)
		if err != nil {
			return nil, err
		}
		own = symbols.OwnPictures(pictures)
	}
	return func(int) symbols.Set { return own }, nil
}

func readPictures(names []string, files *source.Files) ([]symbols.Picture, error) {
	const side = 480 // 300 dpi in a square of 40 mm
	var pictures []symbols.Picture
	firstWith := map[string]string{}
	for _, name := range names {
		data, err := files.Read(name)
		if err != nil {
			return nil, err
		}
		file, err := picture.Open(name, data)
		if err != nil {
			return nil, err
		}
		pixels, err := file.Fit(side, side)
		if err != nil {
			return nil, err
		}
		bitmap := draw.NewBitmap(picture.On(picture.Ground(pixels), side, side, pixels))
		if first, seen := firstWith[bitmap.ID]; seen {
			return nil, problem.At(name, 0, "is the same picture as %s, so nobody could tell their squares apart: give `symbols` another one", first)
		}
		firstWith[bitmap.ID] = name
		pictures = append(pictures, symbols.Picture{Name: spokenName(name), Bitmap: bitmap})
	}
	return pictures, nil
}

// spokenName turns "pictures/red-apple.png" into "red apple".
func spokenName(file string) string {
	return strings.NewReplacer("-", " ", "_", " ").Replace(strings.TrimSuffix(path.Base(file), path.Ext(file)))
}
