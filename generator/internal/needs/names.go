package needs

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/ladder"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/wordfile"
)

// Find reads the name of one of a kind's techniques: as Names lists it, as its key, or as an
// English hint gives it. Letter case, spaces and hyphens do not matter. The error lists the names
// of a level, or for level 0 those of the whole kind.
func Find(kind string, level grid.Level, name string) (grid.Technique, error) {
	all := ladder.Of(kind)
	offered, boards := all, kind+" boards"
	if level != 0 {
		offered, boards = ladder.At(kind, level), level.String()+" "+boards
	}
	names := lists.Map(offered, func(technique grid.Technique) string { return nameOf(kind, technique) })
	list := "For " + boards + ", choose one of: " + strings.Join(names, ", ")
	technique := lookUp(kind, all, name)
	switch {
	case technique == "":
		guess := ""
		if closest, ok := problem.Closest(name, names); ok {
			guess = " Did you mean `" + closest + "`?"
		}
		return "", fmt.Errorf("%s boards have no technique called `%.40s`.%s %s", kind, name, guess, list)
	case !slices.Contains(offered, technique):
		return "", fmt.Errorf("`%s` belongs to the level %s, not to %s. %s", nameOf(kind, technique), ladder.Tier(kind, technique), level, list)
	}
	return technique, nil
}

// Names lists what `needs` may say for a kind, in order.
func Names(kind string) []string {
	return lists.Map(ladder.Of(kind), func(technique grid.Technique) string { return nameOf(kind, technique) })
}

func lookUp(kind string, all []grid.Technique, name string) grid.Technique {
	for _, spelling := range []func(grid.Technique) string{
		func(technique grid.Technique) string { return nameOf(kind, technique) },
		func(technique grid.Technique) string { return string(technique) },
		func(technique grid.Technique) string { return wordfile.Builtin().Say(string(technique) + ".name") },
	} {
		for _, technique := range all {
			if letters(spelling(technique)) == letters(name) {
				return technique
			}
		}
	}
	return ""
}

// nameOf is a technique's key without its family, unless the kind's own family has that name too.
func nameOf(kind string, technique grid.Technique) string {
	family, name, _ := strings.Cut(string(technique), ".")
	if family != kind && slices.Contains(ladder.Of(kind), grid.Technique(kind+"."+name)) {
		return string(technique)
	}
	return name
}

func letters(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "")
}
