package puzzle

import (
	"encoding/json"
	"math"
	"strconv"

	"fleetpress/generator/internal/numeral"
)

// jsonText is JSON being written. It is appended to by hand because a page has
// about a hundred steps, and a site thousands of pages.
type jsonText []byte

func (j jsonText) raw(text string) jsonText { return append(j, text...) }
func (j jsonText) number(n int) jsonText    { return numeral.Append(j, n) }

// length rounds as the SVG does.
func (j jsonText) length(squares float64) jsonText {
	return strconv.AppendFloat(j, math.Round(squares*100)/100, 'f', -1, 64)
}

// end closes a list or an object, in place of the comma after its last item.
func (j jsonText) end(bracket byte) jsonText {
	if j[len(j)-1] == ',' {
		j = j[:len(j)-1]
	}
	return append(j, bracket)
}

// special marks the bytes that JSON or HTML would take for more than text.
var special = func() (special [256]bool) {
	for b := range byte(' ') {
		special[b] = true
	}
	for _, b := range []byte(`"\<>&`) {
		special[b] = true
	}
	return special
}()

func (j jsonText) text(text []byte) jsonText {
	for _, b := range text {
		if special[b] {
			escaped, _ := json.Marshal(string(text)) // a string cannot fail
			return append(j, escaped...)
		}
	}
	return append(append(j.raw(`"`), text...), '"')
}
