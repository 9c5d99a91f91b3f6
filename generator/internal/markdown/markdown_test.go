package markdown

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/textfile"
)

// plainSite has a fleet and nothing else, and leaves gone.md out.
type plainSite struct{}

func (plainSite) Has(features []string) (bool, error) { return slices.Contains(features, "fleet"), nil }

func (plainSite) Link(typed string) (string, error) { return strings.TrimPrefix(typed, "gone.md"), nil }

func (plainSite) Shortcode(name string, args []string) (string, error) {
	return "[" + name + " " + strings.Join(args, ",") + "]", nil
}

func convert(text string) (*Document, error) {
	source, err := Read("content/page.md", text)
	if err != nil {
		return nil, err
	}
	return source.Convert(plainSite{})
}

var conversions = []struct{ name, text, html string }{
	{"front matter", "---\ntitle: Club\nnav: yes\nonly: [fleet]\n---\nText", "<p>Text</p>"},
	{"empty front matter", "---\n---\nText", "<p>Text</p>"},
	{"opening heading", "# Club\nText", "<p>Text</p>"},
	{"shortcode", "Text\n{{< board \"a/b\" c >}}\n", "<p>Text</p>[board a/b,c]"},
	{"shortcode in code", "```\n{{< end >}}\n```", "<pre><code>{{&lt; end &gt;}}</code></pre>"},
	{"shortcode shown as text", "Write `{{< end >}}`.", "<p>Write <code>{{&lt; end &gt;}}</code>.</p>"},
	{"names of the publisher's own", "---\nsubtitle: a\ntime: b\nday: c\n---\nText", "<p>Text</p>"},
	{"no-break spaces", "##\u00a0A\n-\u00a0B\u00a0C", "<h2 id=\"a\">A</h2><ul><li>B\u00a0C</li></ul>"},
	{"only", "{{< only digits >}}\nA\n{{< end >}}\n{{< only digits fleet >}}\nB\n{{< end >}}\nC", "<p>B</p><p>C</p>"},
	{"wrapped Japanese", "港の数独は、\n毎日\n**届きます**。", "<p>港の数独は、毎日<strong>届きます</strong>。</p>"},
	{"link to a page left out", "See [*this*](gone.md).", "<p>See <em>this</em>.</p>"},
	{"ids", "## Zoë’s\n## Zoë’s\n## Main\n## ?", `<h2 id="zoës">Zoë’s</h2><h2 id="zoës-2">Zoë’s</h2><h2 id="main-2">Main</h2><h2 id="section">?</h2>`},
}

func TestConvert(t *testing.T) {
	for _, c := range conversions {
		document, err := convert(c.text)
		if err != nil {
			t.Errorf("%s: %v", c.name, err)
		} else if got := strings.ReplaceAll(document.HTML, "\n", ""); got != c.html {
			t.Errorf("%s: got %s, want %s", c.name, got, c.html)
		}
	}
}

func TestAStrayShortcodeIsRefusedOnce(t *testing.T) {
	for _, line := range []string{"See {{< board a/b >}} here", "{{<board a/b>}}.", "{{< board a/b }}", "*{{< kinds >}}*"} {
		_, err := convert("Text\n" + line)
		if err == nil || !strings.HasPrefix(err.Error(), "content/page.md:2: a shortcode needs a line") || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s: got %v", line, err)
		}
	}
}

func TestLiquidIsRefusedOutsideCode(t *testing.T) {
	for text, refused := range map[string]bool{
		"{% comment %}Secret": true, "A {%- if a -%} b": true, "<div>{% include a.html %}</div>": true, "<!-- {% raw %} -->": true,
		"[a]({{ site.baseurl }}/b)": true, `{{ "/a" | relative_url }}`: true, "{{% notice %}}": true, "| a |\n|---|\n| {% b %} |": true,
		"`{% if %}`": false, "```\n{% if %}\n```": false, "\n    {% if %}": false, "<pre>{% if %}</pre>": false,
		`\{% if %}`: false, "{{1, 2}, {3, 4}}": false, "50{%}": false,
	} {
		_, err := convert("Text\n\n" + text)
		if (err != nil) != refused || refused && strings.Contains(err.Error(), "\n") {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestQuestionsAreReadAsText(t *testing.T) {
	document, err := convert("## Before?\nNo.\n{{< faq >}}\n## Group\nSkipped.\n### Is 1 &lt; *2*?\nYes \\* really.\n\n- One\n- Two\n## End\nSkipped.")
	if err != nil {
		t.Fatal(err)
	}
	if want := []Question{{"Is 1 < 2?", "Yes * really. One Two"}}; !slices.Equal(document.Questions, want) {
		t.Errorf("got %q, want %q", document.Questions, want)
	}
}

// FuzzPage checks that any file gives a page, or a mistake at one of its lines.
func FuzzPage(f *testing.F) {
	for _, c := range conversions {
		f.Add([]byte(c.text))
	}
	for _, text := range []string{"---", "---\n- a\n---", "+++\n", "---\nnav: [1]\na: &a [*a]\n---", "\xff\xfe-\x00", "> {{< end >}}"} {
		f.Add([]byte(text))
	}
	f.Add([]byte(strings.Repeat(">", 200_000)))
	f.Fuzz(func(t *testing.T, data []byte) {
		text, err := textfile.Decode("content/page.md", data)
		if err != nil {
			return
		}
		if _, err = convert(text); err == nil {
			return
		}
		mistake, ok := errors.AsType[*problem.Problem](err)
		if !ok || mistake.File != "content/page.md" || mistake.Line < 1 && len(text) < 256<<10 || mistake.Line > 1+strings.Count(text, "\n") {
			t.Errorf("the error has no place in the file: %v", err)
		}
	})
}

func TestOnlyUnspacedScriptsLoseTheirLineBreaks(t *testing.T) {
	for text, breaks := range map[string]int{"数独は、\n毎日。\n届く": 0, "See,\n*this*\nand\n[that](a)": 3, "항구의\n스도쿠": 1} {
		document, err := convert(text)
		if err != nil || strings.Count(strings.TrimSpace(document.HTML), "\n") != breaks {
			t.Errorf("%q gave %+v, %v", text, document, err)
		}
	}
}

func TestFootnotesAreLinkedBothWays(t *testing.T) {
	document, err := convert("Tuesdays.[^when]\n\n[^when]: Not in August.")
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{`href="#fn:1"`, `id="fn:1"`, `href="#fnref:1"`, "Not in August."} {
		if !strings.Contains(document.HTML, want) {
			t.Errorf("%s lacks %s", document.HTML, want)
		}
	}
}
