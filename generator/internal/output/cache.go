package output

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"slices"
	"sync"
)

// Cache is the build cache. It remembers what each file's inputs gave, so that one which is slow
// to make is not made again while the published one still matches. It is safe for concurrent use.
type Cache struct {
	program string
	old     map[cacheKey]record
	saved   int64 // when old was stored, by the disk's clock

	mu  sync.Mutex
	new []record
}

// A cacheKey is a hash of the program, a path and a file's inputs.
type cacheKey [16]byte

// A record tells the file that a key gave from a damaged or an older one. The key covers the
// program, so records need no version: another program finds none of its own.
type record struct {
	Key            cacheKey
	Size, Checksum uint32
	Modified       int64
}

const cacheFile = "build-cache"

// LoadCache returns the cache that the last build left.
func (w *WorkDir) LoadCache() *Cache {
	c := &Cache{program: programIdentity(), old: map[cacheKey]record{}}
	info, err := os.Lstat(w.Path(cacheFile))
	if err != nil || c.program == "" {
		return c
	}
	c.saved = info.ModTime().UnixNano()
	data := w.Stored(cacheFile)
	records := make([]record, len(data)/binary.Size(record{}))
	_, _ = binary.Decode(data, binary.BigEndian, records) // there are bytes for all of them
	for _, r := range records {
		c.old[r.Key] = r
	}
	return c
}

// SaveCache stores what this build made for the next, which in a read-only site will only be slower.
func (w *WorkDir) SaveCache(c *Cache) error {
	slices.SortFunc(c.new, func(a, b record) int { return bytes.Compare(a.Key[:], b.Key[:]) })
	data, _ := binary.Append(nil, binary.BigEndian, c.new) // records are of a fixed size
	if err := w.Store(cacheFile, data); !isReadOnly(err) {
		return err
	}
	return nil
}

// programIdentity changes whenever the program does, since another may make something else
// of the same inputs. It goes by the program's bytes, as a hosted build gets a new copy of
// them every day. It is empty if the system will not tell.
func programIdentity() string {
	name, err := os.Executable()
	if err != nil {
		return ""
	}
	program, err := os.Open(name)
	if err != nil {
		return ""
	}
	defer program.Close()
	checksum := crc32.NewIEEE()
	if _, err := io.Copy(checksum, program); err != nil {
		return ""
	}
	return fmt.Sprintln(checksum.Sum32())
}

func (c *Cache) key(name string, inputs [sha256.Size]byte) cacheKey {
	sum := sha256.Sum256(append(inputs[:], c.program+name...))
	return cacheKey(sum[:])
}

func (c *Cache) add(r record) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.new = append(c.new, r)
}

// CachedFile is a file that is slow to make.
type CachedFile struct {
	Name, Source string
	Inputs       [sha256.Size]byte // a hash of all that Render depends on
	Render       func() ([]byte, error)
}

// Make implements Destination.
func (f *Folder) Make(file CachedFile) (checksum uint32, err error) {
	if err := f.claims.Claim(file.Name, file.Source); err != nil {
		return 0, err
	}
	key := f.cache.key(file.Name, file.Inputs)
	made, known := f.cache.old[key]
	info := f.look(file.Name)
	if known && f.matches(file.Name, info, made) {
		f.add(file.Name, info, false)
	} else {
		data, err := file.Render()
		if err != nil {
			return 0, err
		}
		if info, err = f.write(file.Name, info, sectionOf(data)); err != nil {
			return 0, err
		}
		made = record{Key: key, Size: uint32(len(data)), Checksum: crc32.ChecksumIEEE(data)}
	}
	made.Modified = info.ModTime().UnixNano()
	f.cache.add(made)
	return made.Checksum, nil
}

// matches reports whether a file is as it was made. Like git, it spares itself the reading
// if the size and the time are unchanged, unless an edit could have come within the same
// tick of the clock.
func (f *Folder) matches(name string, info fs.FileInfo, made record) bool {
	if !isFileOfSize(info, int64(made.Size)) {
		return false
	}
	if info.ModTime().UnixNano() == made.Modified && made.Modified < f.cache.saved {
		return true
	}
	checksum := crc32.NewIEEE()
	return f.readInto(checksum, name) && checksum.Sum32() == made.Checksum
}
