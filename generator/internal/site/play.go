package site

// hasLongHints reports whether the board has a file of hints beside its page.
func (b *Board) hasLongHints() bool { return false }

// longHints is the contents of that file.
func (b *Board) longHints() ([]byte, error) { return nil, nil }
