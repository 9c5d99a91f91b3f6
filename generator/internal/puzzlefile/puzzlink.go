package puzzlefile

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"
)

// The entries of a number list that are not numbers.
const (
	noEntry = -1
	unknown = -2
)

// parsePuzzLink reads kind/columns/rows/body.
func parsePuzzLink(query string) (record, error) {
	parts := strings.Split(query, "/")
	kind := strings.TrimSuffix(strings.TrimSuffix(parts[0], "_edit"), "_play")
	switch {
	case kind != "sudoku" && kind != "battleship":
		return record{}, lacking("puzz.link's " + kind)
	case len(parts) < 4:
		return record{}, errCutLink
	case strings.HasPrefix(parts[1], "v:"):
		return record{}, lacking("a variant rule that the link does not name")
	}
	const longestSide = 100 // the kind has a lower limit, and words it
	width, height := scalar(parts[1]).number(), scalar(parts[2]).number()
	if min(width, height) < 1 || max(width, height) > longestSide {
		return record{}, errCutLink
	}
	if kind == "battleship" {
		return puzzLinkBattleships(width, height, parts[3], parts[4:])
	}
	return puzzLinkSudoku(width, height, parts[3])
}

// numberList reads so many entries from the start of a body, and returns the rest of it.
func numberList(body string, count int) (list []int, rest string, ok bool) {
	for len(list) < count && body != "" {
		digits, size := body[:1], 1
		if body[0] == '-' && len(body) >= 3 {
			digits, size = body[1:3], 3
		}
		switch n, err := strconv.ParseUint(digits, 16, 8); {
		case err == nil:
			list = append(list, int(n))
		case body[0] == '.':
			list = append(list, unknown)
		case 'g' <= body[0] && body[0] <= 'z':
			list = append(list, slices.Repeat([]int{noEntry}, int(body[0]-'f'))...)
		default:
			return nil, "", false
		}
		body = body[size:]
	}
	return list, body, len(list) == count
}

func puzzLinkSudoku(width, height int, body string) (rec record, err error) {
	if err := checkSide(width); err != nil {
		return rec, err
	}
	digits, rest, ok := numberList(body, width*height)
	if !ok || rest != "" || width != height {
		return rec, errCutLink
	}
	for _, digit := range digits {
		letter, err := given(max(digit, 0), width)
		if err != nil {
			return rec, err
		}
		rec.givens += letter
	}
	return rec, nil
}

var shownLetters = map[int]string{noEntry: ".", unknown: "#", 0: "~", 1: "T", 2: "B", 3: "L", 4: "R", 5: "M", 6: "o"}

func puzzLinkBattleships(width, height int, body string, ships []string) (record, error) {
	numbers, body, countsOK := numberList(body, width+height)
	parts, body, partsOK := numberList(body, width*height)
	if !countsOK || !partsOK || body != "" {
		return record{}, errCutLink
	}
	counts := make([]*int, len(numbers))
	for i := range numbers {
		if numbers[i] >= 0 {
			counts[i] = &numbers[i]
		}
	}
	var shown strings.Builder
	for _, part := range parts {
		if shownLetters[part] == "" {
			return record{}, lacking("ships that bend")
		}
		shown.WriteString(shownLetters[part])
	}
	fleet, err := puzzLinkFleet(ships)
	return withClues("battleships", map[string]any{"fleet": fleet, "cols": counts[:width], "rows": counts[width:], "shown": shown.String()}), err
}

var namedFleets = map[string][]int{
	"c": {3, 2, 2, 1, 1, 1},
	"d": {4, 3, 3, 2, 2, 2, 1, 1, 1, 1},
	"e": {5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1},
}

// puzzLinkFleet reads an empty part and a fleet's name, or the number of ships and each ship.
func puzzLinkFleet(parts []string) (fleet []int, err error) {
	if len(parts) >= 2 && parts[0] == "" && parts[1] != "" {
		if fleet = namedFleets[parts[1]]; fleet == nil {
			return nil, lacking("ships that are not straight")
		}
		return fleet, nil
	}
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	if len(parts) < 2 || parts[0] != strconv.Itoa(len(parts)-1) {
		return nil, errCutLink
	}
	for _, ship := range parts[1:] {
		if len(ship) < 3 {
			return nil, errCutLink
		}
		width, _ := strconv.ParseUint(ship[:1], 36, 8)
		height, _ := strconv.ParseUint(ship[1:2], 36, 8)
		filled, err := strconv.ParseUint(ship[2:], 32, 64)
		length := bits.OnesCount64(filled)
		switch {
		case err != nil:
			return nil, errCutLink
		case min(width, height) != 1 || uint64(length) != max(width, height):
			return nil, lacking("ships that are not straight")
		}
		fleet = append(fleet, length)
	}
	return fleet, nil
}
