package output

import (
	"errors"
	"hash/crc32"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// makePage publishes one cached file in the site's public/, and reports whether it was rendered.
func makePage(t *testing.T, site *os.Root) (rendered bool) {
	t.Helper()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	work, err := OpenWorkDir(site)
	check(err)
	defer work.Close()
	cache := work.LoadCache()
	f, err := Open(filepath.Join(site.Name(), "public"), work.Path("stage"), cache)
	check(err)
	defer f.Close()
	checksum, err := f.Make(CachedFile{Name: "page", Render: func() ([]byte, error) {
		rendered = true
		return []byte("good"), nil
	}})
	check(errors.Join(err, work.SaveCache(cache)))
	p, err := f.Prepare()
	check(err)
	_, err = p.Publish()
	check(err)

	expect(t, f.root.Name(), files{"page": "good"})
	if want := crc32.ChecksumIEEE([]byte("good")); checksum != want {
		t.Errorf("the checksum is %x, want %x", checksum, want)
	}
	return rendered
}

func TestACachedFileIsMadeAgainOnlyIfItHasChanged(t *testing.T) {
	for name, c := range map[string]struct {
		text string
		// How long after the page was made it was saved again, and the cache was kept.
		saved, kept time.Duration
		rendered    bool
	}{
		"untouched":                 {"good", 0, time.Second, false},
		"copied, with a new time":   {"good", time.Hour, time.Second, false},
		"edited later":              {"evil", time.Hour, time.Second, true},
		"edited in the same tick":   {"evil", 0, 0, true},
		"cut short, with its times": {"go", 0, time.Second, true},
	} {
		t.Run(name, func(t *testing.T) {
			site, err := os.OpenRoot(t.TempDir())
			if err != nil {
				t.Fatal(err)
			}
			defer site.Close()
			makePage(t, site)
			info, _ := site.Stat("public/page")
			put(t, site.Name(), files{"public/page": c.text})
			if err := errors.Join(
				site.Chtimes("public/page", time.Time{}, info.ModTime().Add(c.saved)),
				site.Chtimes(WorkDirName+"/"+cacheFile, time.Time{}, info.ModTime().Add(c.kept)),
			); err != nil {
				t.Fatal(err)
			}
			if rendered := makePage(t, site); rendered != c.rendered {
				t.Errorf("rendered is %t, want %t", rendered, c.rendered)
			}
		})
	}
}
