package hint

import (
	"math"

	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/words"
)

// playData is all that the play script knows of a board; static/js/play/rules/puzzle.js
// describes each field. What the board does not use is absent.
type playData struct {
	Key        string            `json:"key"`
	Kind       string            `json:"kind"`
	Width      int               `json:"width"`
	Height     int               `json:"height"`
	Digits     int               `json:"digits,omitempty"`
	Units      string            `json:"units,omitempty"`
	Givens     string            `json:"givens,omitempty"`
	Fleet      []int             `json:"fleet,omitempty"`
	Labels     []string          `json:"labels,omitempty"`
	Shown      string            `json:"shown,omitempty"`
	Spoken     []playLabel       `json:"spoken,omitempty"`
	Solution   puzzle.Solution   `json:"solution"`
	Frame      playFrame         `json:"frame"`
	Traces     []playTrace       `json:"traces"`
	Sentences  []string          `json:"sentences,omitempty"`
	Techniques []playTechnique   `json:"techniques,omitempty"`
	Symbols    []playSymbol      `json:"symbols,omitempty"`
	Words      map[string]string `json:"words,omitempty"`
}

type playTechnique struct {
	Key  grid.Technique `json:"technique,omitempty"`
	Name string         `json:"name"`
}

func (n Narrator) technique(r *grid.Reason) playTechnique {
	return playTechnique{r.Technique, n.Name(r)}
}

type playFrame struct {
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
}

type playLabel struct {
	Text    string `json:"text"`
	Squares []int  `json:"squares"`
}

type playTrace struct {
	Half     string `json:"half"`
	Complete bool   `json:"complete"`
	Steps    string `json:"steps,omitempty"`
}

// PlayData returns a board's clues, answer and hints as JSON that is safe inside a <script> element.
// The fields of any further values are added to it.
func PlayData(p *puzzle.Puzzle, table *words.Table, more ...any) (string, error) {
	n, description := NewNarrator(p, table), p.Clues.Describe()
	shape := *n.shape
	data := playData{
		Key: p.Key(), Kind: p.Kind, Width: shape.Width, Height: shape.Height, Digits: shape.Digits,
		Givens: shape.Start.Digits, Shown: shape.Start.Settled, Solution: p.Solution, Frame: frameOf(shape),
	}
	packer := packer{narrator: n}
	if shape.Digits > 0 {
		data.Units = packer.units(shape.Units)
	}
	for _, ship := range shape.Fleet {
		if data.Fleet = append(data.Fleet, ship.Length); ship.Digits != "" {
			data.Labels = append(data.Labels, ship.Digits)
		}
	}
	for _, label := range description.Labels {
		squares := lists.Map(label.Squares, func(square uint8) int { return int(square) }) // or JSON would take them for bytes
		data.Spoken = append(data.Spoken, playLabel{n.table.Say(label.Key, label.Values...), squares})
	}
	for _, trace := range p.Clues.Traces() {
		data.Traces = append(data.Traces, playTrace{trace.Half, trace.Level != grid.Beyond, packer.steps(trace.Steps)})
	}
	data.Sentences, data.Techniques = packer.sentences, packer.techniques
	data.Symbols, data.Words = playSymbols(p.Symbols, shape.Start.Digits, table), n.ownWords(p)
	return puzzle.FlatJSON(append([]any{description.Script, data}, more...)...)
}

// frameOf is the size of the board's drawing and the corner of its grid, rounded as the SVG rounds them.
func frameOf(shape puzzle.Shape) playFrame {
	c := draw.NewCanvas(shape.Width, shape.Height, shape.Margins)
	round := func(length float64) float64 { return math.Round(length*100) / 100 }
	return playFrame{round(c.Width), round(c.Height), round(c.Grid.X), round(c.Grid.Y)}
}
