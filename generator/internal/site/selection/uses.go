package selection

import (
	"html"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"fleetpress/generator/internal/site/links"
	"fleetpress/generator/internal/site/look"
)

// keepBackUnused holds the files of content/ that a hidden page names, that lie at its address, or that have
// a private name, unless something that is published names them too.
func (d *decision) keepBackUnused(files []File) {
	loose := map[string]*File{} // by folded name
	for i, file := range files {
		if file.Reason == Published && strings.HasPrefix(file.Name, content+"/") && !IsPage(file.Name) {
			loose[links.Fold(file.Name)] = &files[i]
		}
	}
	hiddenAt, anyHeld := map[string]bool{}, false
	for _, page := range files {
		if IsPage(page.Name) && d.Files.IsOwn(page.Name) && addressOf(page.Name) != content {
			hiddenAt[links.Fold(addressOf(page.Name))] = page.Reason != Published
		}
		if IsPage(page.Name) && page.Reason != Published {
			for _, file := range d.namedIn(page.Name, loose, loosely) {
				file.Reason, anyHeld = Unused, true
			}
		}
	}
	for name, file := range loose {
		if liesWithHiddenPage(name, hiddenAt) || isPrivate(name) {
			file.Reason, anyHeld = Unused, true
		}
	}
	if anyHeld {
		for _, user := range d.publishedTexts(files) {
			for _, file := range d.namedIn(user, loose, exactly) {
				file.Reason = Published
			}
		}
	}
}

// liesWithHiddenPage goes by the nearest folder above a file that is a page's address.
func liesWithHiddenPage(name string, hiddenAt map[string]bool) bool {
	for dir := path.Dir(name); dir != content; dir = path.Dir(dir) {
		if hidden, isAddress := hiddenAt[dir]; isAddress {
			return hidden
		}
	}
	return false
}

// publishedTexts lists what may name a file for visitors: pages, styles, scripts and layouts.
func (d *decision) publishedTexts(files []File) []string {
	names, _ := d.Files.List("layouts") // loading them has reported any fault
	names = append(names, look.CustomStyles)
	for _, file := range files {
		if file.Reason == Published && (IsPage(file.Name) || slices.Contains([]string{".html", ".css", ".js"}, path.Ext(file.Name))) {
			names = append(names, file.Name)
		}
	}
	return names
}

var fileEnding = regexp.MustCompile(`\.\w{1,12}\b`)

// The characters after which a name may start. A file is held back by any end of a longer address, but
// let out only by its own: /img/grid.png does not publish a draft's grid.png.
const (
	exactly = " \t\"'(<[=,"
	loosely = exactly + "/:}"
)

var (
	escapedSign = regexp.MustCompile(`\\([_()\[\]&*#])`)
	wikiLink    = regexp.MustCompile(`\[\[([^\[\]|]+\.\w+)`)
)

// namedIn finds the files that a text names. It reads no syntax, since a name may stand in a link,
// in HTML, in front matter, or in another program's shortcode.
func (d *decision) namedIn(user string, loose map[string]*File, startsAfter string) (named []*File) {
	if len(loose) == 0 || !d.Files.IsOwn(user) {
		return nil
	}
	text, err := d.Files.Text(user)
	if err != nil {
		data, _ := d.Files.Undecoded(user) // a draft may be in any encoding, and most names are in ASCII
		text = string(data)
	}
	if d.URL != "" {
		text = strings.ReplaceAll(text, d.URL, " /")
	}
	text = links.Fold(html.UnescapeString(escapedSign.ReplaceAllString(text, "$1")))
	for _, link := range wikiLink.FindAllStringSubmatch(text, -1) { // which finds a file in any folder
		for name, file := range loose {
			if strings.HasSuffix(name, "/"+link[1]) && startsAfter == loosely {
				named = append(named, file)
			}
		}
	}
	starts := []string{links.Fold(path.Dir(user)), links.Fold(addressOf(user)), content}
	for _, at := range fileEnding.FindAllStringIndex(text, -1) {
		const longestPath = 200
		if file := longestName(text[max(at[1]-longestPath, 0):at[1]], startsAfter, starts, loose); file != nil {
			named = append(named, file)
		}
	}
	return named
}

// longestName finds the file that the longest end of a text leads to, from any of the starts.
func longestName(text, startsAfter string, starts []string, loose map[string]*File) *File {
	text = strings.ReplaceAll(text[strings.LastIndex(text, "\n")+1:], `\`, "/")
	for i := range len(text) {
		if i > 0 && !strings.ContainsRune(startsAfter, rune(text[i-1])) {
			continue
		}
		typed := text[i:]
		if plain, err := url.PathUnescape(typed); err == nil && plain != typed {
			typed = links.Fold(plain)
		}
		from := starts
		if strings.HasPrefix(typed, "/") {
			from = []string{content}
		}
		for _, start := range from {
			if file := loose[path.Join(start, typed)]; file != nil {
				return file
			}
		}
	}
	return nil
}
