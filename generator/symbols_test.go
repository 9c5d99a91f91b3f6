package generator_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"fleetpress/generator"
)

// classroom is a site with one 4×4 board, its worksheet, and pictures of one colour each.
type classroom struct {
	*testing.T
	dir string
}

const fourPictures = "[red-apple.png, sun.png, boat.png, tree.png]"

func newClassroom(t *testing.T) classroom {
	c := classroom{t, t.TempDir()}
	for i, name := range []string{"red-apple", "sun", "boat", "tree"} {
		c.paint(name, uint8(60*i))
	}
	return c
}

func (c classroom) write(name string, data []byte) {
	if err := os.WriteFile(filepath.Join(c.dir, name), data, 0o666); err != nil {
		c.Fatal(err)
	}
}

func (c classroom) read(name string) string {
	data, err := os.ReadFile(filepath.Join(c.dir, name))
	if err != nil {
		c.Fatal(err)
	}
	return string(data)
}

func (c classroom) paint(name string, green uint8) {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewPaletted(image.Rect(0, 0, 6, 4), color.Palette{color.RGBA{R: 200, G: green, A: 255}})); err != nil {
		c.Fatal(err)
	}
	c.write(name+".png", file.Bytes())
}

func (c classroom) tryBuild(symbols string) error {
	c.write("puzzles.yaml", fmt.Appendf(nil, `title: Class
seed: class
sea-battle: false
series:
  little: {kind: sudoku, size: 4, symbols: %s, count: {easy: 1}}
books:
  sheet: {series: little, worksheet: true, online: false}
`, symbols))
	_, err := generator.Build(c.Context(), generator.BuildOptions{Site: c.dir})
	return err
}

// outputs builds and exports, and returns each file that shows the board.
func (c classroom) outputs(symbols string) map[string]string {
	if err := c.tryBuild(symbols); err != nil {
		c.Fatal(err)
	}
	for _, format := range []string{"svg", "png", "pdf"} {
		if _, err := generator.Export(c.Context(), generator.ExportOptions{Site: c.dir, Target: "little", Format: format, Width: "30mm"}); err != nil {
			c.Fatal(err)
		}
	}
	files := map[string]string{}
	for _, name := range []string{
		boardPage, "print/sheet.pdf", "print/sheet-solutions.pdf", "export/little/easy-1.svg", "export/little/easy-1.png", "export/little/easy-1-solution.pdf",
	} {
		files[name] = c.read(name)
	}
	return files
}

const boardPage = "public/little/easy-1/index.html"

func TestSymbolsChangeEveryViewAndNoBoard(t *testing.T) {
	c := newClassroom(t)
	before, lock := c.outputs("digits"), c.read("puzzles.lock")
	progressKey := regexp.MustCompile(`"key":"\w+"`).FindString(before[boardPage])
	for i, step := range [][2]string{
		{"letters", "A, B, C and D"}, {"frog", "F, R, O and G"}, {"shapes", "circle, triangle, cross and heart"},
		{fourPictures, "red apple, sun, boat and tree"}, {fourPictures, "red apple, sun, boat and tree"},
	} {
		c.paint("sun", uint8(10+5*i)) // so the last step changes nothing but a picture's pixels
		after := c.outputs(step[0])
		for name := range after {
			if after[name] == before[name] {
				t.Errorf("with %s, %s stays as it was", step[0], name)
			}
		}
		if !strings.Contains(after[boardPage], step[1]) {
			t.Errorf("with %s, the page's rules do not name %s", step[0], step[1])
		}
		if c.read("puzzles.lock") != lock || progressKey == "" || !strings.Contains(after[boardPage], progressKey) {
			t.Errorf("%s changed the lock, or the key of a player's progress", step[0])
		}
		before = after
	}
}

func TestSymbolsThatCannotBeUsedAreNamed(t *testing.T) {
	c := newClassroom(t)
	c.paint("twin", 0)
	c.write("notes.png", []byte("not a picture"))
	for symbols, want := range map[string]string{
		"[red-apple.png, twin.png, boat.png, tree.png]": "twin.png: is the same picture as red-apple.png",
		"[notes.png, sun.png, boat.png, tree.png]":      "notes.png: is not a PNG",
		"春夏秋冬": "puzzles.yaml:5: `symbols: 春夏秋冬` cannot be drawn",
	} {
		if err := c.tryBuild(symbols); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", symbols, err, want)
		}
	}
}
