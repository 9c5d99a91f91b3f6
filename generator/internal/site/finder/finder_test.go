package finder

import (
	"slices"
	"testing"

	"fleetpress/generator/internal/markdown"
)

func TestEachHeadingGetsTheTextBeneathIt(t *testing.T) {
	const content = `<p>Tea &amp; <em>ca</em>ke</p><svg><text>5</text></svg><script>no()</script><h2 id="when">When <b>we</b> meet</h2><ul><li>One</li><li>Two <a href="#fnref:1">&#x21a9;&#xfe0e;</a></li></ul>`
	got := Sections(Entry{Title: "Club", Address: "club/"}, content, []markdown.Heading{{ID: "when", Text: "When we meet"}})
	want := []Entry{
		{Title: "Club", Address: "club/", Text: "Tea & cake"},
		{Title: "When we meet", Detail: "Club", Address: "club/#when", Text: "One Two", Minor: true},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}
