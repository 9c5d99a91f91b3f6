package killer

import (
	"fmt"
	"slices"

	"fleetpress/generator/internal/engine/digits"
)

// Check puts the cages and their squares in reading order, so that one puzzle has one key.
func (c *Clues) Check() error {
	if err := c.Clues.Check(); err != nil {
		return err
	}
	owners := make([]int, len(c.Givens)) // by square: the number of its cage, from 1
	for i, cage := range c.Cages {
		slices.Sort(cage.Squares)
		if err := c.claimSquares(i+1, cage.Squares, owners); err != nil {
			return err
		}
		if err := cage.check(c.Side()); err != nil {
			return fmt.Errorf("cage %d, at %s, %w", i+1, c.place(cage.Squares[0]), err)
		}
	}
	slices.SortFunc(c.Cages, func(a, b Cage) int { return a.Squares[0] - b.Squares[0] })
	return nil
}

func (c *Clues) claimSquares(number int, squares, owners []int) error {
	if len(squares) == 0 {
		return fmt.Errorf("cage %d has no `squares`: list them, or take the cage out", number)
	}
	for _, square := range squares {
		switch {
		case square < 0 || square >= len(owners):
			return fmt.Errorf("cage %d has the square %d: number the squares from 0 to %d, row by row", number, square, len(owners)-1)
		case owners[square] == number:
			return fmt.Errorf("cage %d has the square %d (%s) twice: list it once", number, square, c.place(square))
		case owners[square] != 0:
			return fmt.Errorf("cages %d and %d overlap at the square %d (%s): leave it in one of them", owners[square], number, square, c.place(square))
		}
		owners[square] = number
	}
	return nil
}

func (c *Clues) place(square int) string {
	return fmt.Sprintf("row %d, column %d", square/c.Side()+1, square%c.Side()+1)
}

// check returns the rest of a sentence that starts with the cage's name.
func (cage Cage) check(side int) error {
	size := len(cage.Squares)
	// Different digits can make every sum between these two.
	least := digits.UpTo(min(size, side)).Sum()
	most := size*(side+1) - least
	switch {
	case size > side:
		return fmt.Errorf("has %d squares, so a digit would repeat in it: give it at most %d", size, side)
	case !digits.Boxes(side).Connected(digits.SquaresOf(cage.Squares)):
		return fmt.Errorf("is in pieces: its squares must join side to side, numbered from 0 with %d to a row", side)
	case cage.Sum < least || cage.Sum > most:
		return fmt.Errorf("has the sum %d, which no digits give: a cage of size %d needs a `sum` from %d to %d", cage.Sum, size, least, most)
	}
	return nil
}
