package main

import (
	"os"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

func TestTheManualHasEveryCommandAndFlag(t *testing.T) {
	manual, err := os.ReadFile("../../docs/commands.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, command := range kong.Must(&commands{}, kong.Vars{"kinds": ""}).Model.Children {
		entries := []string{"| `fleetpress " + command.Name}
		for _, flag := range command.Flags {
			entries = append(entries, "`--"+flag.Name)
		}
		for _, entry := range entries {
			if !strings.Contains(string(manual), entry) {
				t.Errorf("%s: the manual lacks %s`", command.Name, entry)
			}
		}
	}
}
