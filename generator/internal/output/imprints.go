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

// Imprints remembers what each recipe gave, so that a file which is slow to make is not
// made again for as long as the published one still matches. It is safe for concurrent use.
type Imprints struct {
	program string
	old     map[recipeKey]imprint
	kept    int64 // when old was stored, by the disk's clock

	mu  sync.Mutex
	new []record
}

// A recipeKey is a hash of the program, a path and a recipe.
type recipeKey [16]byte

// An imprint tells a file from a damaged or an older one.
type imprint struct {
	size, checksum uint32
	modified       int64
}

// A record is a key and its imprint, as stored. The key covers the program, so
// records need no version: another program finds none of its own.
type record [32]byte

const imprintsFile = "imprints"

var order = binary.BigEndian

// Imprints returns those of the last build.
func (w *Workshop) Imprints() *Imprints {
	m := &Imprints{program: programIdentity(), old: map[recipeKey]imprint{}}
	info, err := os.Lstat(w.Path(imprintsFile))
	if err != nil || m.program == "" {
		return m
	}
	m.kept = info.ModTime().UnixNano()
	for r := range slices.Chunk(w.stored(imprintsFile), len(record{})) {
		if len(r) == len(record{}) {
			m.old[recipeKey(r)] = imprint{order.Uint32(r[16:]), order.Uint32(r[20:]), int64(order.Uint64(r[24:]))}
		}
	}
	return m
}

// Keep stores the imprints of this build for the next.
func (w *Workshop) Keep(m *Imprints) error {
	slices.SortFunc(m.new, func(a, b record) int { return bytes.Compare(a[:], b[:]) })
	data := make([]byte, 0, len(m.new)*len(record{}))
	for _, r := range m.new {
		data = append(data, r[:]...)
	}
	return w.store(imprintsFile, data)
}

// programIdentity changes whenever the program does, since another may follow a recipe
// otherwise. It is empty if the system will not tell.
func programIdentity() string {
	name, err := os.Executable()
	if err != nil {
		return ""
	}
	info, err := os.Stat(name)
	if err != nil {
		return ""
	}
	return fmt.Sprintln(name, info.Size(), info.ModTime().UnixNano())
}

func (m *Imprints) key(name string, recipe [sha256.Size]byte) recipeKey {
	sum := sha256.Sum256(append(recipe[:], m.program+name...))
	return recipeKey(sum[:])
}

func (m *Imprints) add(key recipeKey, made imprint) {
	var r record
	copy(r[:], key[:])
	order.PutUint32(r[16:], made.size)
	order.PutUint32(r[20:], made.checksum)
	order.PutUint64(r[24:], uint64(made.modified))
	m.mu.Lock()
	defer m.mu.Unlock()
	m.new = append(m.new, r)
}

// Costly is a file that is slow to make.
type Costly struct {
	Name, Source string
	Recipe       [sha256.Size]byte // a hash of all that Render depends on
	Render       func() ([]byte, error)
}

// Make adds a file to the build, and renders it only if the folder lacks it.
// It returns the file's CRC-32.
func (f *Folder) Make(file Costly) (checksum uint32, err error) {
	if err := f.claims.Claim(file.Name, file.Source); err != nil {
		return 0, err
	}
	key := f.imprints.key(file.Name, file.Recipe)
	made, known := f.imprints.old[key]
	info := f.look(file.Name)
	if known && f.matches(file.Name, info, made) {
		f.add(file.Name, false)
	} else {
		data, err := file.Render()
		if err != nil {
			return 0, err
		}
		if info, err = f.write(file.Name, info, data); err != nil {
			return 0, err
		}
		made = imprint{size: uint32(len(data)), checksum: crc32.ChecksumIEEE(data)}
	}
	made.modified = info.ModTime().UnixNano()
	f.imprints.add(key, made)
	return made.checksum, nil
}

// matches reports whether a file is as it was made. Like git, it spares itself the reading
// if the size and the time are unchanged, unless an edit could have come within the same
// tick of the clock.
func (f *Folder) matches(name string, info fs.FileInfo, made imprint) bool {
	if !isFileOfSize(info, int(made.size)) {
		return false
	}
	if info.ModTime().UnixNano() == made.modified && made.modified < f.imprints.kept {
		return true
	}
	return f.holds(name, int(made.size), func(data []byte) bool { return crc32.ChecksumIEEE(data) == made.checksum })
}
