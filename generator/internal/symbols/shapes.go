package symbols

import (
	"math"

	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/lists"
)

// shape is one closed line, as the points of a draw.Curve, in a box from 0 to 100.
type shape struct {
	name   string
	points []draw.Point
}

// shapes come in the order in which children learn to draw them, so a small board gets the easiest.
// There is no square, because hints use that word for a place on the board.
var shapes = []shape{
	{"circle", pairs(50, 4, 75.4, 4, 96, 24.6, 96, 50, 96, 75.4, 75.4, 96, 50, 96, 24.6, 96, 4, 75.4, 4, 50, 4, 24.6, 24.6, 4, 50, 4)},
	{"triangle", rounded(11, pairs(50, -2, 103, 93, -3, 93))},
	{"cross", rounded(6, pairs(34, 3, 66, 3, 66, 34, 97, 34, 97, 66, 66, 66, 66, 97, 34, 97, 34, 66, 3, 66, 3, 34, 34, 34))},
	{"heart", pairs(50, 26, 58, 0, 98, 2, 98, 36, 98, 60, 72, 78, 50, 95, 28, 78, 2, 60, 2, 36, 2, 2, 42, 0, 50, 26)},
	{"star", rounded(5, star())},
	{"moon", pairs(68, 4, 34, -2, 10, 22, 10, 51, 10, 90, 62, 112, 90, 78, 48, 84, 30, 32, 68, 4)},
	{"house", rounded(4, pairs(50, 0, 101, 48, 85, 48, 85, 96, 15, 96, 15, 48, -1, 48))},
	{"fish", pairs(-2, 50, 14, 12, 52, 12, 74, 42, 82, 35, 90, 28, 100, 22, 96, 40, 96, 60, 100, 78, 90, 72, 82, 65, 74, 58, 52, 88, 14, 88, -2, 50)},
	{"diamond", rounded(7, pairs(50, -4, 89, 50, 50, 104, 11, 50))},
}

func (s shape) in(box draw.Box, role draw.Role) draw.Shape {
	points := lists.Map(s.points, func(p draw.Point) draw.Point {
		return draw.Point{X: box.X + box.W*p.X/100, Y: box.Y + box.H*p.Y/100}
	})
	return draw.Curve{Role: role, Name: s.name, Points: points}
}

func pairs(numbers ...float64) (points []draw.Point) {
	for i := 0; i < len(numbers); i += 2 {
		points = append(points, draw.Point{X: numbers[i], Y: numbers[i+1]})
	}
	return points
}

func star() (corners []draw.Point) {
	for i := range 10 {
		radius := [2]float64{57, 27}[i%2]
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		corners = append(corners, draw.Point{X: 50 + radius*sin, Y: 54 - radius*cos})
	}
	return corners
}

// rounded goes round a polygon, and starts to turn at some distance before each corner.
func rounded(distance float64, corners []draw.Point) (points []draw.Point) {
	n := len(corners)
	for i, corner := range corners {
		next := corners[(i+1)%n]
		before, after, end := towards(corner, corners[(i+n-1)%n], distance), towards(corner, next, distance), towards(next, corner, distance)
		if i == 0 {
			points = append(points, before)
		}
		points = append(points, towards(corner, before, distance/3), towards(corner, after, distance/3), after, after, end, end)
	}
	return points
}

func towards(from, to draw.Point, distance float64) draw.Point {
	share := distance / math.Hypot(to.X-from.X, to.Y-from.Y)
	return draw.Point{X: from.X + (to.X-from.X)*share, Y: from.Y + (to.Y-from.Y)*share}
}
