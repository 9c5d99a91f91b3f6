// Package news reads what front matter says of a post's date and of a page's other
// addresses, as Hugo and Jekyll write them.
package news

import (
	"path"
	"regexp"
	"strings"
	"time"

	"fleetpress/generator/internal/markdown"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/site/links"
)

// dateForms leaves out 4/1/2027, which means January in some countries and April in others.
var dateForms = []string{
	"2006-1-2", "2006/1/2", "2 January 2006", "2 Jan 2006", "January 2, 2006", "Jan 2, 2006", time.RFC1123Z,
	"2006-1-2 15:04", "2006-1-2 15:04Z07:00", "2006-1-2 15:04 Z07:00", "2006-1-2 15:04 Z0700",
	"2006-1-2 15:04:05", "2006-1-2 15:04:05Z07:00", "2006-1-2 15:04:05 Z07:00", "2006-1-2 15:04:05Z0700", "2006-1-2 15:04:05 Z0700",
	"2006-1-2 15:04:05 MST",
}

var (
	timeMark   = regexp.MustCompile(`(\d)[Tt](\d)`)
	dateInName = regexp.MustCompile(`^(\d{4}-\d\d-\d\d)-.`)
)

// Date returns when a page is published, or zero if it does not say. That is the later of
// `date` and `publishDate`, or else the date that the file's name starts with.
func Date(source *markdown.Source, zone *time.Location) (time.Time, *problem.Problem) {
	var latest time.Time
	for _, setting := range source.Dates {
		date := parseDate(setting.Value, zone)
		if date.IsZero() {
			return date, problem.At(source.File, setting.Line, "`%s` cannot be read as a date, so this is published as a page, not as a post: write the year, the month and the day, as in 2027-01-04", setting.Name)
		}
		if date.After(latest) {
			latest = date
		}
	}
	if match := dateInName.FindStringSubmatch(path.Base(source.File)); match != nil && latest.IsZero() {
		return parseDate(match[1], zone), nil
	}
	return latest, nil
}

func parseDate(typed string, zone *time.Location) time.Time {
	for _, form := range dateForms {
		date, err := time.ParseInLocation(form, timeMark.ReplaceAllString(typed, "$1 $2"), zone)
		if err != nil {
			continue
		}
		if !strings.Contains(form, "15") && date.Hour() == 23 {
			return date.Add(time.Hour) // the clocks went forward at midnight
		}
		return date
	}
	return time.Time{}
}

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
