package selection

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"fleetpress/generator/internal/site/links"
)

// otherPages is the endings of the other files that Hugo or Jekyll take for pages.
var otherPages = strings.Fields(".html .htm .mdown .mkd .mkdn .mkdown .adoc .asciidoc .org .rst .pandoc .pdc .textile .mdx .rmd .qmd")

// IsMarkdown reports whether a file is a page in Markdown.
func IsMarkdown(name string) bool { return hasEnding(name, ".md", ".markdown") }

// IsPage reports whether a file's name and front matter can keep it back.
func IsPage(name string) bool { return IsMarkdown(name) || hasEnding(name, otherPages...) }

func hasEnding(name string, endings ...string) bool {
	return strings.HasPrefix(name, content+"/") && slices.Contains(endings, strings.ToLower(path.Ext(name)))
}

var languageSuffix = regexp.MustCompile(`\.[a-z]{2,3}(-[a-z]{2,4})?$`)

// stem is a file's name in lower case, without its folder, its ending, or the language of Hugo's index.en.md.
func stem(name string) string {
	return languageSuffix.ReplaceAllString(links.Fold(strings.TrimSuffix(path.Base(name), path.Ext(name))), "")
}

// isPrivate reports whether a file, or a folder above it, has a name that Jekyll does not publish: one that starts with _.
func isPrivate(name string) bool {
	folders := strings.Split(links.Fold(path.Dir(name)), "/")
	return slices.ContainsFunc(folders, func(folder string) bool { return folder[0] == '_' && folder != "_posts" }) ||
		path.Base(name)[0] == '_' && path.Ext(name) != "" && !isIndex(name) // hosts read _headers and _redirects
}

// isIndex reports whether a file is the page of the folder that it lies in.
func isIndex(name string) bool {
	return IsPage(name) && (stem(name) == "index" || stem(name) == "_index")
}

// addressOf is the folder in content/ that has a page's address: content/club for club.md or club/index.md.
func addressOf(page string) string {
	if isIndex(page) {
		return path.Dir(page)
	}
	return strings.TrimSuffix(page, path.Ext(page))
}

func hasLanguage(name string) bool {
	return languageSuffix.MatchString(strings.ToLower(strings.TrimSuffix(name, path.Ext(name))))
}
