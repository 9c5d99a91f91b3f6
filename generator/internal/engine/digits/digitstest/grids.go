package digitstest

// GridsOfSideFour lists all 288 solved 4×4 sudokus, for a count that needs no solver.
func GridsOfSideFour() (grids [][81]uint8) {
	var fill func(g [81]uint8, square int)
	fill = func(g [81]uint8, square int) {
		if square == 16 {
			grids = append(grids, g)
			return
		}
		var taken [5]bool
		for other := range square {
			if other/4 == square/4 || other%4 == square%4 || other/8 == square/8 && other%4/2 == square%4/2 {
				taken[g[other]] = true
			}
		}
		for g[square] = 1; g[square] <= 4; g[square]++ {
			if !taken[g[square]] {
				fill(g, square+1)
			}
		}
	}
	fill([81]uint8{}, 0)
	return grids
}

// Completes reports whether a solved grid has all the givens.
func Completes(answer, givens [81]uint8) bool {
	for square, digit := range givens {
		if digit != 0 && digit != answer[square] {
			return false
		}
	}
	return true
}
