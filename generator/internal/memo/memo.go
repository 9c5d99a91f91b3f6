// Package memo keeps what is slow to work out and wanted again.
package memo

import "sync"

// Map holds results by key. The zero value is ready, and safe for concurrent use.
type Map[K comparable, V any] struct{ known sync.Map }

// Get returns the result for a key, which only the first call works out.
func (m *Map[K, V]) Get(key K, work func() (V, error)) (V, error) {
	once, ok := m.known.Load(key)
	if !ok {
		once, _ = m.known.LoadOrStore(key, sync.OnceValues(work))
	}
	return once.(func() (V, error))()
}
