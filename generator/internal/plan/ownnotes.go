package plan

import (
	"fmt"
	"slices"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/puzzlefile"
)

// notes says how the files differ from the lock. None advises a command that would change a published day.
func (f *ownFiles) notes(today day.Day) []string {
	notes := slices.Clone(f.remarks)
	for _, file := range f.missing {
		notes = append(notes, fmt.Sprintf("%s: there is no such file, so `%s` is published from the lock alone. Put the file back, or mend `from` in %s.",
			file, f.series.Name, config.File))
	}
	if len(f.missing) > 0 {
		return notes
	}
	changes := slices.DeleteFunc(slices.Clone(f.changes), func(c change) bool { return c.isTidied(today) })
	for _, c := range changes[:min(len(changes), mostNamed)] {
		notes = append(notes, f.describe(c, today))
	}
	if more := len(changes) - mostNamed; more > 0 {
		notes = append(notes, fmt.Sprintf("%s: and %d more like that. %s follows the file.", f.names(), more, f.redealFrom(today+1)))
	}
	var turns []int
	for _, entry := range f.locked {
		if given, present := f.byKey[entry.Key()]; present {
			turns = append(turns, given.turn)
		}
	}
	if !slices.IsSorted(turns) {
		notes = append(notes, f.names()+": its order differs from the lock's. The lock wins, so each puzzle keeps its name and its place.")
	}
	return notes
}

func (f *ownFiles) describe(c change, today day.Day) string {
	command := fmt.Sprintf("`fleetpress redeal %s`", c.was.ID)
	if d, dated := day.Parse(c.was.Name()); dated {
		command = f.redealFrom(d) // unlike an id, it does no harm if it is run after that day
	}
	switch {
	case IsPublished(c.was, today):
		return fmt.Sprintf("%s: this puzzle is a changed copy of %s, which is published and stays as it is. Delete the row, or undo the change.",
			c.now.place, c.was.ID)
	case puzzlefile.IsFullGrid(&c.was.Puzzle):
		return fmt.Sprintf("%s: %s is a full grid, with nothing to solve. It is locked, so it is still published; %s withdraws it.",
			f.names(), c.was.ID, command)
	case c.removed():
		return fmt.Sprintf("%s: %s is no longer in the file. The lock wins, so it is still published; %s withdraws it.",
			f.names(), c.was.ID, command)
	}
	return fmt.Sprintf("%s: this puzzle differs from %s in the lock. The lock wins; %s takes the file's version.", c.now.place, c.was.ID, command)
}

func (f *ownFiles) redealFrom(first day.Day) string {
	if !f.series.Dated() {
		return fmt.Sprintf("`fleetpress redeal %s`", f.series.Name)
	}
	return fmt.Sprintf("`fleetpress redeal %s --first %s`", f.series.Name, first)
}
