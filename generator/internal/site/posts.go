package site

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"time"

	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/markdown"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/site/links"
	"fleetpress/generator/internal/site/selection"
)

const (
	// folderPage is the name of the page that makes its folder one of news.
	folderPage = "_index"
	// postsFolder is Jekyll's folder of news, which needs no such page.
	postsFolder = "_posts"
	// recentPosts is how many have a summary in their list, and work offline after one visit.
	recentPosts = 20
)

// Post is a dated page in a folder of news.
type Post struct {
	Title, Path  string
	Day          string // "2027-01-04"
	Date         string // in words
	Author       string
	Recent       bool  // whether it is among the latest of its folder
	Folder       *Page // that lists it; nil if that page is left out
	Older, Newer *Post

	page      *Page
	published time.Time
}

// Summary is the post's description, or else its opening.
func (p *Post) Summary() string { return p.page.markdown.Summary() }

// OpensYear is the post's year if the post before it in its list has another, or else "".
func (p *Post) OpensYear() string {
	if year := p.published.Year(); p.Newer == nil || p.Newer.published.Year() == year {
		return ""
	}
	return p.published.Format("2006")
}

// LatestPosts is the newest posts of all folders.
func (s *Site) LatestPosts(count int) []*Post { return s.posts[:min(max(count, 0), len(s.posts))] }

func isFolderPage(file string) bool {
	return selection.IsMarkdown(file) && links.Fold(path.Base(pageName(file))) == folderPage
}

// planPosts finds the posts among the pages, and returns the pages with any list that it had to add.
func (s *Site) planPosts(files []selection.File, pages []*Page) []*Page {
	folders := map[string]*Page{}
	for _, file := range files {
		if isFolderPage(file.Name) {
			folders[path.Dir(file.Name)] = nil
		}
	}
	for _, p := range pages {
		if isFolderPage(p.source) {
			folders[path.Dir(p.source)] = p
		}
	}
	for _, p := range pages {
		if p.date.IsZero() {
			continue
		}
		if dir := unlistedPostsFolder(p.source, folders); dir != "" {
			folders[dir] = s.newPostsPage(dir)
			pages = append(pages, folders[dir])
		}
		if folder, found := folderOf(p.source, folders); found {
			if p.Post = s.newPost(p, folder); !p.Unlisted {
				s.posts = append(s.posts, p.Post)
			}
		}
	}
	slices.SortFunc(s.posts, func(a, b *Post) int {
		return cmp.Or(cmp.Compare(b.Day, a.Day), b.published.Compare(a.published), cmp.Compare(a.Path, b.Path))
	})
	for _, post := range s.posts {
		if post.Folder != nil {
			post.Folder.list(post)
		}
	}
	return pages
}

// folderOf finds the nearest folder of news above a file. content/ itself holds only its own files.
func folderOf(file string, folders map[string]*Page) (folder *Page, found bool) {
	if isFolderPage(file) {
		return nil, false
	}
	for dir := path.Dir(file); ; dir = path.Dir(dir) {
		if folder, found = folders[dir]; found || path.Dir(path.Dir(dir)) == "." {
			return folder, found
		}
	}
}

// unlistedPostsFolder is the _posts/ above a file, if no page lists it yet, or else "".
func unlistedPostsFolder(file string, folders map[string]*Page) string {
	if _, found := folderOf(file, folders); found || isFolderPage(file) {
		return ""
	}
	dir := path.Dir(file)
	for dir != "." && links.Fold(path.Base(dir)) != postsFolder {
		dir = path.Dir(dir)
	}
	return strings.TrimPrefix(dir, ".")
}

func (s *Site) newPostsPage(dir string) *Page {
	file := path.Join(dir, folderPage+".md")
	return &Page{Site: s, Path: pathOf(file), Title: s.say("site.home.news"), layout: "page", source: file, markdown: &markdown.Source{File: file}}
}

func (s *Site) newPost(p, folder *Page) *Post {
	table, d := s.in.Catalog.Words, day.Of(p.date)
	post := &Post{Title: p.Title, Path: p.Path, Day: d.String(), Date: table.Date("day", d), Folder: folder, page: p, published: p.date}
	if len(p.markdown.Authors) > 0 {
		post.Author = table.List("and", p.markdown.Authors)
	}
	return post
}

// list adds a post that is older than those before.
func (p *Page) list(post *Post) {
	if len(p.Posts) > 0 {
		post.Newer = p.Posts[len(p.Posts)-1]
		post.Newer.Older = post
	}
	post.Recent = len(p.Posts) < recentPosts
	p.Posts = append(p.Posts, post)
}

// isArchived reports whether a page is one of those that pile up over the years, and so is
// fetched only by a visitor who asks for it.
func (p *Page) isArchived() bool { return p.MovedTo != nil || p.Post != nil && !p.Post.Recent }

func (p *Page) isFolderPage() bool { return p.markdown != nil && isFolderPage(p.source) }

// noteUnlistedPosts tells of dated pages that are in no folder of news, and that no undated page links to.
func (s *Site) noteUnlistedPosts() error {
	var folders []string
	for _, p := range s.pages {
		if _, isLinked := s.linked.Load(p.Path); p.date.IsZero() || p.Post != nil || p.Unlisted || isLinked || p.isFolderPage() {
			continue
		}
		if folder := path.Dir(strings.TrimSuffix(pageName(p.source), "/index")); folder == "." {
			s.note(problem.At(p.source, 0, "has a date, but nothing lists it: move it to a folder that has an _index.md, or give it `nav: true`"))
		} else if !slices.Contains(folders, folder) {
			folders = append(folders, folder)
			s.note(problem.At(p.source, 0, "has a date, but nothing lists it: add %s%s/_index.md to make its folder one of news", contentFolder, folder))
		}
	}
	return nil
}
