package book_test

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// printed is a PDF on disk, which tests look at only through other people's programs.
type printed struct {
	t    *testing.T
	file string
	// answers saves running a tool twice.
	answers map[string]string
}

const (
	inch = 72.0
	mm   = inch / 25.4
)

func (p printed) run(tool string, args ...string) string {
	p.t.Helper()
	question := fmt.Sprint(tool, args)
	if answer, asked := p.answers[question]; asked {
		return answer
	}
	if _, err := exec.LookPath(tool); err != nil {
		if os.Getenv("FLEETPRESS_REQUIRE_TOOLS") == "1" {
			p.t.Fatalf("%s is not installed", tool)
		}
		p.t.Skipf("%s is not installed", tool)
	}
	var complaints bytes.Buffer
	command := exec.Command(tool, args...)
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil || strings.HasPrefix(tool, "pdf") && complaints.Len() > 0 {
		p.t.Fatalf("%s %v: %v\n%s%s", tool, args, err, out, &complaints)
	}
	p.answers[question] = string(out)
	return string(out)
}

// pages returns the text of each page, with single spaces between words.
func (p printed) pages() []string {
	pages := strings.Split(p.run("pdftotext", "-raw", p.file, "-"), "\f")
	for i, page := range pages {
		pages[i] = strings.Join(strings.Fields(page), " ")
	}
	return pages[:len(pages)-1]
}

func (p printed) text() string { return strings.Join(p.pages(), "\n") }

// source returns the file with its streams uncompressed.
func (p printed) source() string {
	return p.run("qpdf", "--stream-data=uncompress", "--object-streams=disable", p.file, "-")
}

// operands returns the number before each use of an operator in the pages' contents.
func (p printed) operands(operator string) []float64 {
	var numbers []float64
	for stream := range strings.SplitSeq(p.source(), "endstream") {
		if strings.Contains(stream, "/Length1") {
			continue // a font
		}
		fields := strings.Fields(stream)
		for i, field := range fields {
			if field != operator {
				continue
			}
			if number, err := strconv.ParseFloat(fields[i-1], 64); err == nil {
				numbers = append(numbers, number)
			}
		}
	}
	if len(numbers) == 0 {
		p.t.Fatalf("the operator %s is never used", operator)
	}
	return numbers
}

type word struct {
	Text   string  `xml:",chardata"`
	Left   float64 `xml:"xMin,attr"`
	Top    float64 `xml:"yMin,attr"`
	Right  float64 `xml:"xMax,attr"`
	Bottom float64 `xml:"yMax,attr"`
}

type page struct {
	Width  float64 `xml:"width,attr"`
	Height float64 `xml:"height,attr"`
	Words  []word  `xml:"word"`
}

// layout returns each page's size, and where its words are.
func (p printed) layout() []page {
	var document struct {
		Pages []page `xml:"body>doc>page"`
	}
	if err := xml.Unmarshal([]byte(p.run("pdftotext", "-bbox", p.file, "-")), &document); err != nil {
		p.t.Fatal(err)
	}
	return document.Pages
}

// links returns, for each page, the pages that its links lead to.
func (p printed) links() [][]int {
	var all [][]int
	for _, page := range strings.Split(p.run("pdftohtml", "-xml", "-i", "-stdout", p.file), "<page ")[1:] {
		var targets []int
		for _, link := range pageLink.FindAllStringSubmatch(page, -1) {
			targets = append(targets, number(link[1]))
		}
		all = append(all, targets)
	}
	return all
}

var pageLink = regexp.MustCompile(`href="[^"]*\.html#(\d+)"`)

var pageSize = regexp.MustCompile(`Page +\d+ size: +([\d.]+) x ([\d.]+)`)

// hasSize checks every page, and returns how many there are.
func (p printed) hasSize(width, height float64) (pages int) {
	p.t.Helper()
	sizes := pageSize.FindAllStringSubmatch(p.run("pdfinfo", "-l", "9999", p.file), -1)
	for _, size := range sizes {
		w, _ := strconv.ParseFloat(size[1], 64)
		h, _ := strconv.ParseFloat(size[2], 64)
		if math.Abs(w-width) > 0.02 || math.Abs(h-height) > 0.02 {
			p.t.Fatalf("%s, want %.2f x %.2f", size[0], width, height)
		}
	}
	if len(sizes) == 0 {
		p.t.Fatal("there are no pages")
	}
	return len(sizes)
}

// scan writes pages as grey pictures, and returns their files. A last of 0 is the last page.
func (p printed) scan(dpi, first, last int) []string {
	dir := p.t.TempDir()
	p.run("pdftoppm", "-gray", "-r", strconv.Itoa(dpi), "-f", strconv.Itoa(first), "-l", strconv.Itoa(last), p.file, filepath.Join(dir, "page"))
	files, _ := filepath.Glob(filepath.Join(dir, "*"))
	return files
}

func (p printed) pictures(dpi, first, last int) []*image.Gray {
	var pictures []*image.Gray
	for _, file := range p.scan(dpi, first, last) {
		data, err := os.ReadFile(file)
		var width, height int
		if _, scanErr := fmt.Sscanf(string(data[:min(len(data), 30)]), "P5\n%d %d", &width, &height); err != nil || scanErr != nil {
			p.t.Fatal(err, scanErr)
		}
		pictures = append(pictures, &image.Gray{Pix: data[len(data)-width*height:], Stride: width, Rect: image.Rect(0, 0, width, height)})
	}
	return pictures
}

// ink returns the smallest rectangle round all that is not white.
func ink(picture *image.Gray) image.Rectangle {
	var bounds image.Rectangle
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		row := picture.Pix[picture.PixOffset(picture.Rect.Min.X, y):][:picture.Rect.Dx()]
		left := len(row) - len(bytes.TrimLeft(row, "\xff"))
		if left < len(row) {
			right := len(row)
			for row[right-1] == 0xff {
				right--
			}
			bounds = bounds.Union(image.Rect(left, y, right, y+1))
		}
	}
	return bounds
}

// margins is the blank paper round a page, in points.
type margins struct{ inside, outside, top, bottom float64 }

func (p printed) margins(first, last int) []margins {
	const dpi = 36
	var all []margins
	for i, picture := range p.pictures(dpi, first, last) {
		inked := ink(picture)
		if inked.Empty() {
			p.t.Errorf("page %d is blank", first+i)
		}
		points := func(pixels int) float64 { return float64(pixels) * inch / dpi }
		m := margins{points(inked.Min.X), points(picture.Rect.Dx() - inked.Max.X), points(inked.Min.Y), points(picture.Rect.Dy() - inked.Max.Y)}
		if (first+i)%2 == 0 {
			m.inside, m.outside = m.outside, m.inside
		}
		all = append(all, m)
	}
	return all
}

var embeddedFont = regexp.MustCompile(`(CID TrueType +Identity-H|TrueType +WinAnsi) +yes +\w+ +yes `)

// isSound checks what must hold of every PDF: it is well formed, its fonts are embedded,
// a home printer can reach all of it, and no word lies on another. It returns the margins.
func (p printed) isSound() []margins {
	p.t.Helper()
	p.source() // qpdf fails on a damaged file
	for _, font := range strings.Split(strings.TrimSpace(p.run("pdffonts", p.file)), "\n")[2:] {
		if !embeddedFont.MatchString(font) {
			p.t.Errorf("not embedded: %s", font)
		}
	}
	all := p.margins(1, 0)
	for i, m := range all {
		if min(m.inside, m.outside, m.top, m.bottom) < 0.25*inch {
			p.t.Errorf("page %d has margins of %+v", i+1, m)
		}
	}
	for i, page := range p.layout() {
		for j, w := range page.Words {
			if strings.Contains(w.Text, "print.") || strings.Contains(w.Text, "kinds.") {
				p.t.Errorf("page %d shows a key that the table of words lacks: %s", i+1, w.Text)
			}
			if k := slices.IndexFunc(page.Words[:j], w.overlaps); k >= 0 {
				p.t.Errorf("on page %d, %v lies on %v", i+1, w, page.Words[k])
				break
			}
		}
	}
	return all
}

// overlaps ignores the top and bottom of each word's box, which its letters do not fill.
func (w word) overlaps(other word) bool {
	slack := (w.Bottom - w.Top + other.Bottom - other.Top) * 0.18
	return w.Left < other.Right-0.1 && other.Left < w.Right-0.1 && w.Top+slack < other.Bottom && other.Top+slack < w.Bottom
}

func number(text string) int {
	n, _ := strconv.Atoi(text) // callers pass what a pattern of digits has matched
	return n
}
