package generator

import (
	"strings"
	"testing"
)

func TestASiteNearAHostsLimitGetsANote(t *testing.T) {
	if notes := hostLimitNotes(15_999, 799_999_999); len(notes) > 0 {
		t.Errorf("a site well within the limits got %q", notes)
	}
	notes := strings.Join(hostLimitNotes(16_000, 800_000_000), "\n")
	for _, want := range []string{"800 MB, and GitHub Pages allows 1 GB", "16000 files, and Cloudflare's free plan allows 20,000"} {
		if !strings.Contains(notes, want) {
			t.Errorf("no %q in:\n%s", want, notes)
		}
	}
}
