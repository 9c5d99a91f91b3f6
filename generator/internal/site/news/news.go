// Package news reads what front matter says of a page's other addresses, as Hugo and Jekyll write them.
package news

import (
	"path"
	"strings"

	"fleetpress/generator/internal/markdown"
	"fleetpress/generator/internal/site/links"
)

// OldPath returns the file that one of a page's other addresses stands for, or "" if the
// address is not within the site. folder holds the page: "blog" for blog/regatta/index.html.
func OldPath(address markdown.Setting, folder string) string {
	l, internal := links.Parse(address.Value)
	if !internal || l.Path == "" || strings.ContainsAny(l.Path, `:*?"<>|`) {
		return ""
	}
	if strings.HasPrefix(l.Path, "/") || address.Name != "slug" && address.Name != "aliases" {
		folder = "."
	}
	file := path.Join(folder, l.Path)
	if extension := strings.ToLower(path.Ext(l.Path)); extension != ".html" && extension != ".htm" {
		file = path.Join(file, "index.html")
	}
	for name := range strings.SplitSeq(file, "/") {
		const longestName = 200 // within what every file system takes
		if name == ".." || len(name) > longestName {
			return ""
		}
	}
	return file
}
