package words

import (
	"strconv"
	"strings"

	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/grid"
)

// Level returns a level's name.
func (t *Table) Level(level grid.Level) string { return t.Say("common.level." + level.String()) }

// Date writes a day in one of the styles under common.date: "day", "with-weekday" or "month".
func (t *Table) Date(style string, d day.Day) string {
	year, month, date := d.Time().Date()
	number := strconv.Itoa(date)
	if date == 1 {
		number = t.Say("common.date.first-day")
	}
	names := Names{
		"weekday": t.Name("common.weekday." + strconv.Itoa(d.Weekday()+1)),
		"month":   t.Name("common.month." + strconv.Itoa(int(month))),
	}
	return t.SayNames("common.date."+style, names, "day", number, "year", strconv.Itoa(year))
}

// List joins items as in "1, 2 and 3". The conjunction is "and" or "or". It takes
// the form that is named after the last item's first number, since Spanish says "6 o 7" but "7 u 8",
// unless the sentence has asked for a form of its own, as for "el 1 y el 4".
func (t *Table) List(conjunction string, items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	first := strings.Join(items[:last], t.Say("common.list.comma"))
	if t.formEnding == "" {
		number, _, _ := strings.Cut(items[last], "+")
		t = t.In(number)
	}
	return t.Say("common.list."+conjunction, "first", first, "last", items[last])
}
