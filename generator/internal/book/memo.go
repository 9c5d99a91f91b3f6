package book

import "sync"

// memo keeps what is slow to work out and wanted by several PDFs, such as the same
// rules in every week's booklet. It is safe to share between goroutines.
type memo[K comparable, V any] struct{ known sync.Map }

func (m *memo[K, V]) get(key K, work func() (V, error)) (V, error) {
	once, _ := m.known.LoadOrStore(key, sync.OnceValues(work))
	return once.(func() (V, error))()
}
