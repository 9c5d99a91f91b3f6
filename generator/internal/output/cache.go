package output

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"slices"
	"sync"
)

// Cache is the build cache. It remembers what each file's inputs gave, so that one which is slow
// to make is not made again while the published one still matches. It is safe for concurrent use.
type Cache struct {
	program string
	old     map[cacheKey]fingerprint
	saved   int64 // when old was stored, by the disk's clock

	mu  sync.Mutex
	new []record
}

// A cacheKey is a hash of the program, a path and a file's inputs.
type cacheKey [16]byte

// A fingerprint tells a file from a damaged or an older one.
type fingerprint struct {
	size, checksum uint32
	modified       int64
}

// A record is a key and its fingerprint, as stored. The key covers the program, so
// records need no version: another program finds none of its own.
type record [32]byte

const cacheFile = "build-cache"

var order = binary.BigEndian

// LoadCache returns the cache that the last build left.
func (w *WorkDir) LoadCache() *Cache {
	c := &Cache{program: programIdentity(), old: map[cacheKey]fingerprint{}}
	info, err := os.Lstat(w.Path(cacheFile))
	if err != nil || c.program == "" {
		return c
	}
	c.saved = info.ModTime().UnixNano()
	for r := range slices.Chunk(w.stored(cacheFile), len(record{})) {
		if len(r) == len(record{}) {
			c.old[cacheKey(r)] = fingerprint{order.Uint32(r[16:]), order.Uint32(r[20:]), int64(order.Uint64(r[24:]))}
		}
	}
	return c
}

// SaveCache stores what this build made for the next.
func (w *WorkDir) SaveCache(c *Cache) error {
	slices.SortFunc(c.new, func(a, b record) int { return bytes.Compare(a[:], b[:]) })
	data := make([]byte, 0, len(c.new)*len(record{}))
	for _, r := range c.new {
		data = append(data, r[:]...)
	}
	if isReadOnly(w.readOnly) {
		return nil
	}
	if err := w.store(cacheFile, data); !isReadOnly(err) {
		return err
	}
	return nil // the next build will only be slower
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
	if stream(checksum, program) != nil {
		return ""
	}
	return fmt.Sprintln(checksum.Sum32())
}

func (c *Cache) key(name string, inputs [sha256.Size]byte) cacheKey {
	sum := sha256.Sum256(append(inputs[:], c.program+name...))
	return cacheKey(sum[:])
}

func (c *Cache) add(key cacheKey, made fingerprint) {
	var r record
	copy(r[:], key[:])
	order.PutUint32(r[16:], made.size)
	order.PutUint32(r[20:], made.checksum)
	order.PutUint64(r[24:], uint64(made.modified))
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

// Make adds a file to the build, and renders it only if the folder lacks it.
// It returns the file's CRC-32.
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
		made = fingerprint{size: uint32(len(data)), checksum: crc32.ChecksumIEEE(data)}
	}
	made.modified = info.ModTime().UnixNano()
	f.cache.add(key, made)
	return made.checksum, nil
}

// matches reports whether a file is as it was made. Like git, it spares itself the reading
// if the size and the time are unchanged, unless an edit could have come within the same
// tick of the clock.
func (f *Folder) matches(name string, info fs.FileInfo, made fingerprint) bool {
	if !isFileOfSize(info, int64(made.size)) {
		return false
	}
	if info.ModTime().UnixNano() == made.modified && made.modified < f.cache.saved {
		return true
	}
	checksum := crc32.NewIEEE()
	return f.readInto(checksum, name) && checksum.Sum32() == made.checksum
}
