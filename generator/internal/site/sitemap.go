package site

import (
	"encoding/xml"
	"fmt"
	"slices"
)

const (
	robotsPath  = "robots.txt"
	sitemapPath = "sitemap.xml"
	// addressesPerSitemap is the most that the protocol allows in one file.
	addressesPerSitemap = 50_000
)

type sitemapEntry struct {
	Address string `xml:"loc"`
}

type sitemap struct {
	XMLName xml.Name       `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
	Pages   []sitemapEntry `xml:"url"`
}

type sitemapIndex struct {
	XMLName xml.Name       `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 sitemapindex"`
	Parts   []sitemapEntry `xml:"sitemap"`
}

func (s *Site) writeSitemap() error {
	robots := "User-agent: *\nAllow: /\n"
	if s.URL == "" {
		return s.writeDefault(robotsPath, []byte(robots))
	}
	if err := s.writeDefault(robotsPath, []byte(robots+"\nSitemap: "+s.address(sitemapPath)+"\n")); err != nil {
		return err
	}
	var pages []sitemapEntry
	for _, p := range s.pages {
		if !p.Unlisted {
			pages = append(pages, sitemapEntry{p.URL()})
		}
	}
	if len(pages) <= addressesPerSitemap {
		return s.writeXML(sitemapPath, sitemap{Pages: pages})
	}
	var index sitemapIndex
	for part := range slices.Chunk(pages, addressesPerSitemap) {
		path := fmt.Sprintf("sitemap-%d.xml", len(index.Parts)+1)
		index.Parts = append(index.Parts, sitemapEntry{s.address(path)})
		if err := s.writeXML(path, sitemap{Pages: part}); err != nil {
			return err
		}
	}
	return s.writeXML(sitemapPath, index)
}
