package puzzle

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strconv"
)

// Key returns a short hash of the kind and the clues. It is the same however
// the fleet is ordered and whichever way a label reads.
//
// Browsers file a player's progress under it, so what is hashed must never
// change. A new sort of clue is added at the end, and only when it is present.
func (p *Puzzle) Key() string {
	text := make([]byte, 0, 512)
	text = append(append(text, p.Kind...), '|')
	text = append(append(text, p.Givens...), '|')
	for _, listed := range p.fleetList() {
		text = append(strconv.AppendInt(text, int64(listed.length), 10), ',')
	}
	text = appendCounts(append(text, '|'), p.Rows)
	text = appendCounts(append(text, '|'), p.Cols)
	text = append(text, '|')
	if filled(p.Shown) > 0 {
		text = append(text, p.Shown...)
	}
	for _, label := range sortedLabels(p.Labels) {
		text = append(append(text, '|'), label...)
	}
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:8])
}

// appendCounts writes a JSON array.
func appendCounts(text []byte, counts []*int) []byte {
	text = append(text, '[')
	for i, count := range counts {
		if i > 0 {
			text = append(text, ',')
		}
		if count == nil {
			text = append(text, "null"...)
		} else {
			text = strconv.AppendInt(text, int64(*count), 10)
		}
	}
	return append(text, ']')
}

func sortedLabels(labels []string) []string {
	sorted := make([]string, len(labels))
	for i, label := range labels {
		backwards := []byte(label)
		slices.Reverse(backwards)
		sorted[i] = min(label, string(backwards))
	}
	slices.Sort(sorted)
	return sorted
}
