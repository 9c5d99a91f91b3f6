package main

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

// documented reports whether the manual gives a flag for a command: in the command's own
// section, or in a row of the table of flags that names the command.
func documented(manual, command, flag string) bool {
	for section := range strings.SplitSeq(manual, "\n## ") {
		heading, _, _ := strings.Cut(section, "\n")
		for row := range strings.Lines(section) {
			cells := strings.Split(row, "|")
			if len(cells) < 4 || !regexp.MustCompile("`--"+flag+"[ `]").MatchString(cells[1]) {
				continue
			}
			if strings.EqualFold(heading, command) || heading == "Flags" && slices.Contains(strings.Split(strings.TrimSpace(cells[2]), ", "), command) {
				return true
			}
		}
	}
	return false
}

func TestTheManualHasEveryCommandWithItsFlags(t *testing.T) {
	data, err := os.ReadFile("../../docs/commands.md")
	if err != nil {
		t.Fatal(err)
	}
	manual := string(data)
	for _, command := range kong.Must(&commands{}, kong.Vars{"kinds": ""}).Model.Children {
		if !strings.Contains(manual, "| `fleetpress "+command.Name) {
			t.Errorf("the manual lacks the command %s", command.Name)
		}
		for _, flag := range command.Flags {
			if !documented(manual, command.Name, flag.Name) {
				t.Errorf("the manual lacks --%s for %s", flag.Name, command.Name)
			}
		}
	}
	if documented(manual, "verify", "frozen") || documented(manual, "build", "format") {
		t.Error("a flag of one command passes as another's")
	}
}
