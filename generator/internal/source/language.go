package source

import (
	"io/fs"
	"path"
	"strings"

	"golang.org/x/text/language"

	"fleetpress"
)

// English is the language of the built-in content/.
const English = "en"

const languagesFolder = "languages"

// Translations lists the codes of the other built-in languages.
func Translations() []string {
	entries, _ := fs.ReadDir(fleetpress.Languages, languagesFolder) // it is compiled in
	var codes []string
	for _, entry := range entries {
		if entry.IsDir() {
			codes = append(codes, entry.Name())
		}
	}
	return codes
}

// In returns the same site with the built-in content/ of a language, such as "de" or
// "es-AR". A language that is not built in has the English files.
func (f *Files) In(tag string) *Files {
	translated := *f
	base, _, _ := language.Make(tag).Raw()
	translated.language = base.String()
	return &translated
}

// Language is the site's language without its region.
func (f *Files) Language() string {
	if f.language == "" {
		return English
	}
	return f.language
}

// Builtin returns the built-in files alone, in the same language.
func (f *Files) Builtin() *Files { return &Files{language: f.language} }

// locate returns where a file is: in the site's folder, or else in the built-in translation
// (languages/de/faq.md for content/faq.md), or else among the English files.
func (f *Files) locate(name string) (layer fs.FS, within string) {
	if f.IsOwn(name) {
		return f.own, name
	}
	if page, ok := strings.CutPrefix(name, "content/"); ok {
		translated := path.Join(languagesFolder, f.Language(), page)
		if _, err := fs.Stat(fleetpress.Languages, translated); err == nil {
			return fleetpress.Languages, translated
		}
	}
	return fleetpress.Builtin, name
}
