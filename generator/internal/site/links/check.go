package links

import (
	"bytes"
	"cmp"
	stdhtml "html"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/html"
)

// Checker knows every file that the site will have. It is safe for concurrent use.
type Checker struct {
	basePath string

	mutex     sync.RWMutex
	paths     map[string]string          // by folded path
	clashing  map[string]bool            // paths that differ from one of those only in case
	ids       map[string]map[string]bool // by page
	fragments map[fragment]string        // and the first page that links there
	loads     map[string]int             // how many pages load each file by themselves, as they do a picture
}

type fragment struct{ path, id string }

// NewChecker returns the checker of a site that is served at basePath, such as "/puzzles/".
func NewChecker(basePath string) *Checker {
	return &Checker{
		basePath: basePath, paths: map[string]string{}, clashing: map[string]bool{},
		ids: map[string]map[string]bool{}, fragments: map[fragment]string{}, loads: map[string]int{},
	}
}

// Add notes files. Two that differ only in case can both be linked to, so that the
// user hears of the clash and not of broken links.
func (c *Checker) Add(paths ...string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for _, path := range paths {
		if folded := Fold(path); c.paths[folded] == "" {
			c.paths[folded] = path
		} else if c.paths[folded] != path {
			c.clashing[path] = true
		}
	}
}

func (c *Checker) has(path string) bool {
	c.mutex.RLock()
	defer c.mutex.RUnlock()
	return c.paths[Fold(path)] == path || c.clashing[path]
}

// Find returns a file's path as the site spells it, or "" if there is no such file.
func (c *Checker) Find(path string) string {
	c.mutex.RLock()
	defer c.mutex.RUnlock()
	return c.paths[Fold(path)]
}

// Found is where a page's addresses lead.
type Found struct {
	Targets []string // paths in the site
	Broken  []string // addresses that lead nowhere
	Outside []string // addresses that start at the host's root, and not at the site's
}

// Check follows the addresses on a finished page. It may change page.
// Links to parts of the page are checked only with keepIDs, which costs memory.
func (c *Checker) Check(from string, page []byte, keepIDs bool) (result Found) {
	addresses, loaded, ids := scan(page)
	for _, address := range loaded {
		if to, found := c.follow(from, address); found && to.path != "" {
			c.NoteLoad(to.path, 1)
		}
	}
	var fragments []fragment
	for _, address := range addresses {
		to, found := c.follow(from, address)
		switch {
		case !found:
			result.Broken = append(result.Broken, address)
		case to.path != "":
			result.Targets = append(result.Targets, to.path)
		case isFromRoot(address):
			result.Outside = append(result.Outside, address)
		}
		if found && to.id != "" && (keepIDs || to.path != from) {
			fragments = append(fragments, to)
		}
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if keepIDs {
		c.ids[from] = ids
	}
	for _, to := range fragments {
		c.fragments[to] = min(from, cmp.Or(c.fragments[to], from))
	}
	return result
}

// NoteLoad records that so many more pages load a file.
func (c *Checker) NoteLoad(path string, pages int) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.loads[path] += pages
}

// Loaded lists the files that pages load, the most used first. It is for when every page has been checked.
func (c *Checker) Loaded() []string {
	return slices.SortedFunc(maps.Keys(c.loads), func(a, b string) int { return cmp.Or(c.loads[b]-c.loads[a], cmp.Compare(a, b)) })
}

// scan returns all of a page's addresses, those among them that it loads, and its ids.
func scan(page []byte) (addresses, loaded []string, ids map[string]bool) {
	ids = map[string]bool{"top": true}
	lexer := html.NewLexer(parse.NewInputBytes(page))
	value := func() string { return stdhtml.UnescapeString(string(bytes.Trim(lexer.AttrVal(), `"'`))) }
	isLink := false
	for token, _ := lexer.Next(); token != html.ErrorToken; token, _ = lexer.Next() {
		if token == html.StartTagToken {
			isLink = string(lexer.Text()) == "a" || string(lexer.Text()) == "area"
		}
		if token != html.AttributeToken {
			continue
		}
		switch string(lexer.AttrKey()) {
		case "id", "name":
			ids[value()] = true
		case "href", "src", "poster":
			addresses = append(addresses, value())
			if !isLink {
				loaded = append(loaded, value())
			}
		}
	}
	return addresses, loaded, ids
}

func (c *Checker) follow(from, address string) (to fragment, found bool) {
	l, internal := Parse(address)
	target := from
	switch {
	case !internal:
		return to, true
	case strings.HasPrefix(address, c.basePath):
		inSite, _ := Parse("./" + strings.TrimPrefix(address, c.basePath))
		target = path.Clean(inSite.Path)
	case strings.HasPrefix(address, "/"):
		return to, true // another part of the same host
	case l.Path != "":
		target = path.Join(path.Dir(from), l.Path)
	}
	if !c.has(target) {
		target = path.Join(target, "index.html")
	}
	return fragment{target, l.Fragment}, c.has(target)
}

// MissingPart is a link to an id that its page lacks.
type MissingPart struct {
	From, To, ID string
	Choices      []string
}

// MissingParts is for when every page has been checked.
func (c *Checker) MissingParts() []MissingPart {
	var missing []MissingPart
	for to, from := range c.fragments {
		id, err := url.PathUnescape(to.id)
		if err != nil {
			id = to.id
		}
		if ids := c.ids[to.path]; ids != nil && !ids[id] {
			missing = append(missing, MissingPart{From: from, To: to.path, ID: id, Choices: slices.Sorted(maps.Keys(ids))})
		}
	}
	return missing
}
