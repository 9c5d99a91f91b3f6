package hint

import (
	"strings"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/puzzle"
)

// ownWords is what the script says of this board and few others: its kind's goal, what goes with
// long hints, and all that its symbols reword.
func (n Narrator) ownWords(p *puzzle.Puzzle) map[string]string {
	own := map[string]string{}
	if n.symbols.Count() > 0 {
		own = n.table.Reworded("play.game", "play.guide", "play.long")
		for key := range n.table.Sections("play.game.goal", "play.game.sums", "play.guide.rule") {
			if !strings.HasSuffix(key, "."+p.Kind) {
				delete(own, key)
			}
		}
	}
	keys := []string{"goal." + p.Kind}
	if !n.table.Has("play.game.goal." + p.Kind) {
		keys = []string{"goal.any"}
	}
	if p.Level == grid.Beyond {
		keys = append(keys, "lesson.loading", "lesson.failed", "lesson.none", "lesson.run-out")
	}
	for _, key := range keys {
		own["play.game."+key] = n.table.Say("play.game." + key)
	}
	return own
}
