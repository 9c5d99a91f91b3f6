package site

import (
	"path"
	"slices"
	"strings"

	"fleetpress/generator/internal/output"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/site/links"
	"fleetpress/generator/internal/site/news"
)

// addressPlan hands out addresses. First come those that the site asks for in so many words,
// where a clash is an error when the files are written. The rest take what is still free.
type addressPlan struct {
	*Site
	claims     output.Claims
	hasOwnHome bool // in content/_index.md
}

// planPaths settles every file that the site will have. Bundles join as they are made.
func (s *Site) planPaths() error {
	plan := &addressPlan{Site: s}
	plan.hasOwnHome = slices.ContainsFunc(s.pages, func(p *Page) bool { return p.isFolderPage() && path.Dir(p.source)+"/" == contentFolder })
	plan.addFiles()
	for _, p := range s.pages {
		if p.Board != nil {
			s.paths.Add(p.Path, p.Board.ImagePath()) // too many to claim, and nothing can lie beneath them
		} else if !plan.isOptional(p) && !p.isFolderPage() {
			plan.add(p.Path)
		}
	}
	plan.placeFolderPages()
	for _, series := range s.Series {
		if page := series.todayPage(s); series.Dated && plan.take(page.Path) {
			series.TodayPath, s.pages = page.Path, append(s.pages, page)
		}
	}
	for _, p := range s.pages {
		if p.markdown != nil {
			plan.addRedirects(p)
		}
	}
	s.pages = slices.DeleteFunc(s.pages, func(p *Page) bool { return plan.isOptional(p) && !plan.take(p.Path) })
	return nil
}

func (a *addressPlan) add(paths ...string) {
	for _, path := range paths {
		_ = a.claims.Claim(path, "") // writing the file reports a clash, with the sources' names
	}
	a.paths.Add(paths...)
}

// take adds a path if it is free.
func (a *addressPlan) take(path string) bool {
	if a.paths.Find(path) != "" || a.claims.Claim(path, "") != nil {
		return false
	}
	a.paths.Add(path)
	return true
}

func (a *addressPlan) addFiles() {
	a.add(robotsPath, finderPath, appManifestPath, workerPath, offlineListPath)
	if a.URL != "" {
		a.add(feedPath, sitemapPath)
	}
	if len(a.Books) > 0 {
		a.add(issuesPath)
	}
	for _, series := range a.Series {
		a.add(series.dataPath())
	}
	for _, download := range a.in.Downloads {
		a.add(download.Path)
	}
	for _, file := range sortedKeys(a.copies) {
		a.add(a.copies[file])
	}
}

// isOptional reports whether a page is a built-in one that is left out if the site has a use for its address.
func (a *addressPlan) isOptional(p *Page) bool {
	files := a.in.Catalog.Files
	if p.markdown == nil || files.IsOwn(p.source) {
		return false
	}
	return isLaterPage(pageName(p.source)) || p.source == homeFile && a.hasOwnHome
}

// placeFolderPages puts blog/_index.md at blog/, if that is free.
func (a *addressPlan) placeFolderPages() {
	for _, p := range a.pages {
		if !p.isFolderPage() {
			continue
		}
		if wanted := path.Join(path.Dir(path.Dir(p.Path)), homePath); a.take(wanted) {
			p.Path = wanted
		} else {
			a.add(p.Path)
		}
		if p.Path == homePath && p.markdown.Layout == "" {
			p.layout = "home"
		}
	}
}

func (a *addressPlan) addRedirects(p *Page) {
	for _, address := range p.markdown.Addresses {
		old := news.OldPath(address, path.Dir(strings.TrimSuffix(p.Path, "/"+homePath)))
		_, isInternal := links.Parse(address.Value)
		isOwnParam := address.Name == "url" && !isInternal
		switch {
		case isOwnParam, links.Fold(old) == links.Fold(p.Path), slices.Contains(p.oldPaths, old):
		case old == "":
			a.note(problem.At(p.source, address.Line, "`%s` has something that is no address within the site, so no redirect is made for it: write it as /old/page/", address.Name))
		case !a.take(old):
			a.note(problem.At(p.source, address.Line, "`%s` asks for %s, which is taken or cannot be a file's name, so no redirect is made for it: choose another", address.Name, old))
		default:
			a.redirect(old, p)
		}
	}
}

func (a *addressPlan) redirect(old string, to *Page) {
	to.oldPaths = append(to.oldPaths, old)
	a.pages = append(a.pages, &Page{Site: a.Site, Path: old, Title: to.Title, Unlisted: true, MovedTo: to, layout: movedLayout, source: to.source})
}
