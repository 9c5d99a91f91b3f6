// Package lists has what the slices package lacks.
package lists

// Map returns what f gives for each item.
func Map[In, Out any](items []In, f func(In) Out) []Out {
	mapped := make([]Out, len(items))
	for i, item := range items {
		mapped[i] = f(item)
	}
	return mapped
}

// Runs cuts a list wherever the key of its items changes.
func Runs[T any, K comparable](items []T, key func(T) K) (runs [][]T) {
	start := 0
	for i := range items {
		if i == len(items)-1 || key(items[i+1]) != key(items[i]) {
			runs, start = append(runs, items[start:i+1]), i+1
		}
	}
	return runs
}

// Distinct keeps the first item that has each key.
func Distinct[T any, K comparable](items []T, key func(T) K) (firsts []T) {
	seen := map[K]bool{}
	for _, item := range items {
		if k := key(item); !seen[k] {
			firsts, seen[k] = append(firsts, item), true
		}
	}
	return firsts
}
