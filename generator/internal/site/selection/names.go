package selection

import (
	"path"
	"slices"
	"strings"

	"fleetpress/generator/internal/site/links"
)

// otherPages is the endings of the other files that Hugo or Jekyll take for pages.
var otherPages = strings.Fields(".html .htm .mdown .mkd .mkdn .mkdown .adoc .asciidoc .org .rst .pandoc .pdc .textile")

// IsMarkdown reports whether a file is a page in Markdown.
func IsMarkdown(name string) bool { return hasEnding(name, ".md", ".markdown") }

// IsPage reports whether a file's name and front matter can keep it back.
func IsPage(name string) bool { return IsMarkdown(name) || hasEnding(name, otherPages...) }

func hasEnding(name string, endings ...string) bool {
	return strings.HasPrefix(name, content+"/") && slices.Contains(endings, strings.ToLower(path.Ext(name)))
}

// stem is a file's name in lower case, without its folder or its ending.
func stem(name string) string { return links.Fold(strings.TrimSuffix(path.Base(name), path.Ext(name))) }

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
