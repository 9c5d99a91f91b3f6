package book_test

import "testing"

type printed struct {
	t    *testing.T
	file string
}
