package wordfile

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"fleetpress/generator/internal/source"
)

// Untranslated is the built-in pages and sentences that a site still shows in English.
type Untranslated struct {
	Pages                  []string // their files
	Sentences              []Sentence
	AllPages, AllSentences int // how many there are to translate
}

// Sentence is English words, and where their translation belongs.
type Sentence struct{ File, Name, English string }

// FindUntranslated lists what is still English. In a built-in language that is only the sentences
// which the site's own files put back, as a copy of an English file does that was changed in part.
func FindUntranslated(files *source.Files) (Untranslated, error) {
	var u Untranslated
	if files.Language() == source.English {
		return u, nil
	}
	own, err := readAll(files, true)
	if err != nil {
		return u, err
	}
	var translated []line
	if slices.Contains(source.Translations(), files.Language()) {
		if translated, err = readAll(files.Builtin(), false); err != nil {
			return u, err
		}
	}
	u.findSentences(slices.Concat(translated, own))
	return u, u.findPages(files)
}

func (u *Untranslated) findSentences(translated []line) {
	given := map[string]line{}
	for _, l := range translated {
		l.same = l.same || given[l.key].same && given[l.key].text == l.text
		given[l.key] = l
	}
	for _, l := range english() {
		if !strings.ContainsFunc(placeholderPattern.ReplaceAllString(l.text, ""), unicode.IsLetter) {
			continue
		}
		u.AllSentences++
		if t, ok := given[l.key]; !ok || t.text == l.text && !t.same {
			u.Sentences = append(u.Sentences, Sentence{l.file, strings.TrimPrefix(l.key, l.section()+"."), l.text})
		}
	}
}

func (u *Untranslated) findPages(files *source.Files) error {
	builtin := source.Over(nil)
	names, err := builtin.List(path.Dir(Folder))
	if err != nil {
		return err
	}
	for _, name := range names {
		if path.Dir(name) == Folder {
			continue
		}
		u.AllPages++
		text, err := files.Text(name)
		if err != nil {
			return err
		}
		if english, _ := builtin.Text(name); text == english {
			u.Pages = append(u.Pages, name)
		}
	}
	return nil
}

// Notes says how much is left, if anything is.
func (u *Untranslated) Notes() []string {
	if len(u.Pages)+len(u.Sentences) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("%d of %d built-in pages and %d of %d sentences are still in English: `fleetpress untranslated` lists them",
		len(u.Pages), u.AllPages, len(u.Sentences), u.AllSentences)}
}
