package output

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"os"
	"slices"
	"sync"
)

// Imprints remembers what each recipe gave, so that a file which is slow to make is not
// made again for as long as the published one still matches. It is safe for concurrent use.
type Imprints struct {
	program string
	old     map[recipeKey]imprint

	mu  sync.Mutex
	new []record
}

// A recipeKey is a hash of the program, a path and a recipe.
type recipeKey [16]byte

// An imprint tells a file from a damaged or an older one.
type imprint struct{ size, checksum uint32 }

// A record is a key and its imprint, as stored. The key covers the program, so
// records need no version: another program finds none of its own.
type record [24]byte

const imprintsFile = "imprints"

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func imprintOf(data []byte) imprint {
	return imprint{size: uint32(len(data)), checksum: crc32.Checksum(data, castagnoli)}
}

// Imprints returns those of the last build.
func (w *Workshop) Imprints() *Imprints {
	m := &Imprints{program: programIdentity(), old: map[recipeKey]imprint{}}
	for r := range slices.Chunk(w.stored(imprintsFile), len(record{})) {
		if len(r) == len(record{}) && m.program != "" {
			m.old[recipeKey(r)] = imprint{binary.BigEndian.Uint32(r[16:]), binary.BigEndian.Uint32(r[20:])}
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
	r := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(key[:], made.size), made.checksum)
	m.mu.Lock()
	defer m.mu.Unlock()
	m.new = append(m.new, record(r))
}

// Costly is a file that is slow to make.
type Costly struct {
	Name, Source string
	Recipe       [sha256.Size]byte // a hash of all that Render depends on
	Render       func() ([]byte, error)
	// See, if set, is shown the file's bytes, whether they were rendered or not.
	See func([]byte)
}

// Make adds a file to the build, and renders it only if the folder lacks it.
func (f *Folder) Make(file Costly) error {
	if err := f.claims.Claim(file.Name, file.Source); err != nil {
		return err
	}
	key := f.imprints.key(file.Name, file.Recipe)
	accept := func(data []byte, made imprint) {
		f.imprints.add(key, made)
		if file.See != nil {
			file.See(data)
		}
	}
	known, ok := f.imprints.old[key]
	if ok && f.holds(file.Name, int64(known.size), func(data []byte) bool {
		current := imprintOf(data) == known
		if current {
			accept(data, known)
		}
		return current
	}) {
		f.add(file.Name, false)
		return nil
	}
	data, err := file.Render()
	if err != nil {
		return err
	}
	accept(data, imprintOf(data))
	return f.write(file.Name, data)
}
