package syndication

import (
	"encoding/xml"
	"fmt"
	"slices"

	"fleetpress/generator/internal/lists"
)

const (
	// SitemapPath is where the sitemap starts.
	SitemapPath = "sitemap.xml"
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

// Sitemap writes the list of a site's pages, in parts if it is long. root ends in a slash.
func Sitemap(root string, addresses []string, write func(path string, data []byte) error) error {
	writeXML := func(path string, document any) error {
		encoded, err := encode(document)
		if err != nil {
			return err
		}
		return write(path, encoded)
	}
	pages := lists.Map(addresses, func(address string) sitemapEntry { return sitemapEntry{address} })
	if len(pages) <= addressesPerSitemap {
		return writeXML(SitemapPath, sitemap{Pages: pages})
	}
	var index sitemapIndex
	for part := range slices.Chunk(pages, addressesPerSitemap) {
		path := fmt.Sprintf("sitemap-%d.xml", len(index.Parts)+1)
		index.Parts = append(index.Parts, sitemapEntry{root + path})
		if err := writeXML(path, sitemap{Pages: part}); err != nil {
			return err
		}
	}
	return writeXML(SitemapPath, index)
}
