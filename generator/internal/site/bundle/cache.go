package bundle

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"sync"
)

// Cache keeps bundles from one build for the next. The zero value is empty, and safe for concurrent use.
type Cache struct {
	program string
	// mu also lets one bundle be made at a time. The bundler uses every core as it is, and a
	// second would only add to the peak of memory.
	mu      sync.Mutex
	records map[string]record
}

// A record is a bundle with the questions that were asked to make it. It is good for as long as they
// get the same answers. Its sum covers the program, so records need no version, and the code, so
// a damaged one is made again.
type record struct {
	Questions []question
	Code, Sum string
}

// LoadCache reads what Bytes gave. program tells this program from any other; if empty, nothing is read.
func LoadCache(program string, stored []byte) *Cache {
	c := &Cache{program: program}
	if program == "" || json.Unmarshal(stored, &c.records) != nil {
		c.records = nil
	}
	return c
}

// Bytes returns the cache for storing, once the build has made all its bundles.
func (c *Cache) Bytes() []byte {
	data, _ := json.Marshal(c.records) // text cannot fail
	return data
}

func (c *Cache) get(name string, o options, site Compiler) (Bundle, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if kept, ok := c.records[name]; ok && kept.Sum != "" && kept.Sum == c.sum(o, newInputs(site), kept) {
		return kept.bundle(), nil
	}
	from := newInputs(site) // anew, or the old bundle's questions would be recorded for this one
	code, err := o.compile(from)
	if err != nil {
		return Bundle{}, err
	}
	made := record{Questions: from.questions(), Code: code}
	made.Sum = c.sum(o, from, made)
	if c.records == nil {
		c.records = map[string]record{}
	}
	c.records[name] = made
	return made.bundle(), nil
}

// sum is empty if one of the record's questions has no answer now.
func (c *Cache) sum(o options, from *inputs, r record) string {
	hash := sha256.New()
	fmt.Fprintln(hash, c.program, o, len(r.Code), r.Code)
	for _, q := range r.Questions {
		answer, err := from.answer(q)
		if err != nil {
			return ""
		}
		fmt.Fprintln(hash, q, len(answer), answer)
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

func (r record) bundle() Bundle {
	b := Bundle{Code: r.Code}
	for _, q := range r.Questions {
		if q.Ask == askAddress {
			b.Linked = append(b.Linked, q.File)
		}
	}
	return b
}
