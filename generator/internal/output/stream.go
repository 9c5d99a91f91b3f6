package output

import (
	"bytes"
	"errors"
	"io"
	"sync"
)

type buffer [64 << 10]byte

// buffers spares a new one for each of a site's thousands of files.
var buffers = sync.Pool{New: func() any { return new(buffer) }}

func stream(to io.Writer, from io.Reader) error {
	b := buffers.Get().(*buffer)
	defer buffers.Put(b)
	// The structs hide a file's own ways to copy, which would make a buffer of their own.
	_, err := io.CopyBuffer(struct{ io.Writer }{to}, struct{ io.Reader }{from}, b[:])
	return err
}

// A comparer is a writer that fails as soon as it is given other bytes than those it expects.
type comparer struct {
	with   io.ReaderAt
	offset int64
}

func (c *comparer) Write(given []byte) (int, error) {
	b := buffers.Get().(*buffer)
	defer buffers.Put(b)
	n, _ := c.with.ReadAt(b[:len(given)], c.offset)
	c.offset += int64(n)
	if !bytes.Equal(given, b[:n]) {
		return 0, errors.New("the contents differ")
	}
	return n, nil
}
