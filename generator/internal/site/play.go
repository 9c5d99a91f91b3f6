package site

import (
	"errors"
	"html/template"
	"maps"
	"slices"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/hint"
)

// playSite is what a puzzle page's script loads and leads to, as paths from the site's root. It is
// part of the page's data, so that a site's own layout has it too.
type playSite struct {
	Guide   string      `json:"guide"`
	Keys    string      `json:"keys"`
	NewGame string      `json:"newGame"`
	Win     string      `json:"win"`
	Long    *playLong   `json:"long,omitempty"`
	Learn   string      `json:"learn,omitempty"`
	Stats   string      `json:"stats,omitempty"`
	Today   string      `json:"today,omitempty"`
	Dailies []playDaily `json:"dailies,omitempty"`
}

type playLong struct {
	Script string `json:"script"`
	Style  string `json:"style"`
	Steps  string `json:"steps"`
}

type playDaily struct {
	Name  string `json:"name"`
	Title string `json:"title"`
}

// The heaviest pages have no room to spare, so a page's script leaves out the words that it never says,
// and those that come with a script on demand or with the board's own data.
var (
	wordsFromElsewhere = []string{
		"play.game.help", "play.game.ask", "play.game.goal",
		"play.game.lesson.loading", "play.game.lesson.failed", "play.game.lesson.none", "play.game.lesson.run-out",
	}
	wordsEvenSo = []string{
		"play.game.help.digits", "play.game.help.fleet", "play.game.help.tools",
		"play.game.ask.solve", "play.game.ask.restart", "play.game.ask.offline", "common.list",
	}
	wordsOfFleets = []string{"play.game.fleet", "play.game.count"}
	wordsOfCages  = []string{"play.game.sums"}
)

// PlayScript bundles the script that plays the page's board, and returns its address.
func (p *Page) PlayScript() (string, error) {
	entry := "js/play/digits-only.js"
	if p.Board.HasFleet() {
		entry = "js/play/main.js"
	}
	return p.Script(entry, p.Site.playWords(p.Board.HasFleet())...)
}

// playWords is the keys and sections of words for a script that plays boards with a fleet, or without.
func (s *Site) playWords(hasFleet bool) []string {
	unused := wordsOfFleets
	if hasFleet {
		unused = wordsOfCages
	}
	table := s.in.Catalog.Words
	said := table.Sections("play.game")
	for key := range table.Sections(slices.Concat(unused, wordsFromElsewhere)...) {
		delete(said, key)
	}
	return append(slices.Sorted(maps.Keys(said)), wordsEvenSo...)
}

// Data is the clues, the answer and the hints, as JSON for the play script.
func (b *Board) Data() (template.JS, error) {
	site, err := b.playSite()
	if err != nil {
		return "", err
	}
	data, err := hint.PlayData(b.board.Puzzle, b.site.in.Catalog.Words, map[string]playSite{"site": site})
	return template.JS(data), err
}

func (b *Board) playSite() (playSite, error) {
	s := b.site
	var failure error
	bundle := func(entry string, sections ...string) string {
		path, err := s.assets.bundle(entry, sections)
		failure = errors.Join(failure, err)
		return path
	}
	site := playSite{
		Guide:   bundle("js/play/guide.js", "play.guide"),
		Keys:    bundle("js/play/key-list.js", "play.game.help"),
		NewGame: bundle("js/play/new-game.js", "play.game.ask", "play.game.cancel", "play.game.close", "common.level"),
		Win:     bundle("js/play/win.js", "play.win", "play.game.all-today", "common.list"),
		Learn:   s.LearnPath, Stats: s.StatsPath,
	}
	if b.hasLongHints() {
		site.Long = &playLong{bundle("js/play/long-hints.js", "play.long"), bundle("css/play-chain.css"), b.ID() + "/" + longHintsFile}
	}
	for _, series := range s.Dailies() {
		site.Dailies = append(site.Dailies, playDaily{series.Name, series.Title})
	}
	site.Today = s.todayOr("")
	return site, failure
}

// hasLongHints reports whether the board has a file of hints beside its page.
func (b *Board) hasLongHints() bool { return b.board.Level == grid.Beyond }

// longHints is the contents of that file.
func (b *Board) longHints() ([]byte, error) {
	return scriptData(hint.LongTraces(b.board.Puzzle, b.site.in.Catalog.Words))
}
