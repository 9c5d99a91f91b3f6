package output

import (
	"bytes"
	"errors"
	"io"
)

// A comparer is a writer that fails as soon as it is given other bytes than those it expects.
type comparer struct{ expected io.Reader }

func (c comparer) Write(given []byte) (int, error) {
	expected := make([]byte, len(given))
	if _, err := io.ReadFull(c.expected, expected); err != nil || !bytes.Equal(given, expected) {
		return 0, errors.New("the contents differ")
	}
	return len(given), nil
}
