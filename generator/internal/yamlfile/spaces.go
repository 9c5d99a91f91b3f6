package yamlfile

import (
	"regexp"
	"strings"
)

const (
	commentOrQuoted = `#.*|"(?:[^"\\]|\\(?s:.))*"|'[^']*'`
	blockHeader     = `[|>].*`
)

var (
	blankLine = regexp.MustCompile(`(?m)^[\t\p{Zs}]+$`)
	indent    = regexp.MustCompile(`^\p{Zs}*`)
	oddSpace  = regexp.MustCompile(`[^\P{Zs} ]`)
	// YAML is layout and text in turn. Within brackets, a comma or a bracket also ends unquoted text.
	layout         = regexp.MustCompile(`^[-:,{}\[\]\s\p{Zs}]*`)
	textInBlock    = regexp.MustCompile(`^(?:` + commentOrQuoted + `|` + blockHeader + `|(?:\p{Zs}*:[^\s\p{Zs}]|\p{Zs}+[^#:\s\p{Zs}]|[^:\n\p{Zs}])*)`)
	textInBrackets = regexp.MustCompile(`^(?:` + commentOrQuoted + `|(?:\p{Zs}+[^#:,{}\[\]\s\p{Zs}]|[^:,{}\[\]\n\p{Zs}])*)`)
)

// tidySpaces makes the layout mean what it looks like. Text copied from a web page has
// no-break spaces, which YAML takes for letters. Those within a value are kept.
func tidySpaces(rest string) string {
	if rest = blankLine.ReplaceAllString(rest, ""); !oddSpace.MatchString(rest) {
		return rest
	}
	var out strings.Builder
	for brackets := 0; rest != ""; {
		gap := layout.FindString(rest)
		brackets += strings.Count(gap, "{") + strings.Count(gap, "[") - strings.Count(gap, "}") - strings.Count(gap, "]")
		text := textInBlock.FindString(rest[len(gap):])
		if brackets > 0 {
			text = textInBrackets.FindString(rest[len(gap):])
		}
		out.WriteString(plainSpaces(gap) + text)
		rest = rest[len(gap)+len(text):]
		if brackets == 0 && strings.IndexAny(text, "|>") == 0 {
			rest = copyBlock(&out, rest)
		}
	}
	return out.String()
}

func plainSpaces(text string) string { return oddSpace.ReplaceAllString(text, " ") }

// copyBlock copies the indented lines that follow a `|` or a `>`, and returns what is left.
func copyBlock(out *strings.Builder, rest string) string {
	line := out.String()[strings.LastIndex(out.String(), "\n")+1:]
	outer := len(line) - len(strings.TrimLeft(line, " -"))
	for line := range strings.Lines(rest) {
		spaces := indent.FindString(line)
		if line != "\n" && len(plainSpaces(spaces)) <= outer {
			break
		}
		out.WriteString(plainSpaces(spaces) + line[len(spaces):])
		rest = rest[len(line):]
	}
	return rest
}
