package yamledit

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding"
	encodings "golang.org/x/text/encoding/unicode"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/textfile"
	"fleetpress/generator/internal/yamlfile"
)

// document is the file's text, with its own line ends, and where each node lies in it.
type document struct {
	text    string
	lines   []int      // where each begins
	written *yaml.Node // nil if there are only comments
	read    *yaml.Node // with anchors worked out
	values  Map
}

func encodingOf(data []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte("\xef\xbb\xbf")):
		return encodings.UTF8BOM
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return encodings.UTF16(encodings.LittleEndian, encodings.UseBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return encodings.UTF16(encodings.BigEndian, encodings.UseBOM)
	}
	return encoding.Nop
}

func open(data []byte) (*document, error) {
	text, err := encodingOf(data).NewDecoder().Bytes(data)
	if err != nil {
		return nil, err
	}
	return parse(string(text))
}

var lineEnd = regexp.MustCompile(`\r\n|\r|\n`)

func parse(text string) (*document, error) {
	plain, err := textfile.Decode(config.File, []byte(text))
	if err != nil {
		return nil, err
	}
	d := &document{text: text, lines: []int{0}, values: Map{}}
	if d.read, err = yamlfile.Parse(config.File, plain, 1); err != nil {
		return nil, err
	}
	for _, end := range lineEnd.FindAllStringIndex(text, -1) {
		d.lines = append(d.lines, end[1])
	}
	if d.read == nil {
		return d, nil
	}
	if d.read.Kind != yaml.MappingNode {
		return nil, problem.At(config.File, d.read.Line, "should be lines such as `title: Harbour Puzzles`: change it in a text editor")
	}
	d.written, d.values = yamlfile.AsWritten(plain), valueOf(nil, d.read).(Map)
	return d, nil
}

// start is where a node begins, with its anchor or tag.
func (d *document) start(node *yaml.Node) int {
	at := d.lines[min(node.Line, len(d.lines))-1]
	for range node.Column - 1 {
		_, size := utf8.DecodeRuneInString(d.text[at:])
		at += size
	}
	return at
}

const gap = `(?:[\s\p{Zs}]|#[^\r\n]*)*`

var (
	properties   = regexp.MustCompile(`^(?:[&!][^\s\p{Zs},\]}]*` + gap + `)*`)
	anchorOrTag  = regexp.MustCompile(`^(?:[\t\p{Zs}]*[&!][^\s\p{Zs},\]}]*)*`)
	quoted       = regexp.MustCompile(`^(?s:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')`)
	colon        = regexp.MustCompile(`^` + gap + `:`)
	comma        = regexp.MustCompile(`^` + gap + `,`)
	closeBracket = regexp.MustCompile(`^[\[{]?` + gap + `,?` + gap + `[\]}]`)
	restOfLine   = regexp.MustCompile(`^[^\r\n]*`)
	spaces       = regexp.MustCompile(`^[\t\p{Zs}]*`)
)

// past returns the end of what a pattern matches at a place.
func (d *document) past(pattern *regexp.Regexp, at int) int {
	return at + len(pattern.FindString(d.text[at:]))
}

func isBlockText(node *yaml.Node) bool { return node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 }
func inBrackets(node *yaml.Node) bool  { return node.Style&yaml.FlowStyle != 0 }

// end is just past a node's last character. The YAML library gives only where each starts.
func (d *document) end(node *yaml.Node) int {
	at := d.past(properties, d.start(node))
	switch last := len(node.Content) - 1; {
	case node.Kind == yaml.AliasNode:
		return at + len("*") + len(node.Value)
	case node.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		return d.past(quoted, at)
	case isBlockText(node):
		return d.pastText(node.Value, d.past(restOfLine, at))
	case node.Kind == yaml.ScalarNode:
		return d.pastText(node.Value, at)
	case last >= 0 && node.Kind == yaml.MappingNode:
		at = d.pairEnd(node.Content[last-1], node.Content[last])
	case last >= 0:
		at = d.end(node.Content[last])
	}
	if inBrackets(node) {
		return d.past(closeBracket, at)
	}
	return at
}

// pastText follows an unquoted value through the text. The two differ only in their spaces and line ends.
func (d *document) pastText(value string, at int) int {
	for word := range strings.FieldsSeq(value) {
		rest := strings.TrimLeftFunc(d.text[at:], unicode.IsSpace)
		at = min(len(d.text)-len(rest)+len(word), len(d.text))
	}
	return at
}

func (d *document) afterColon(key *yaml.Node) int { return d.past(colon, d.end(key)) }

func (d *document) pairEnd(key, value *yaml.Node) int {
	if yamlfile.IsBlank(value) {
		return d.past(anchorOrTag, d.afterColon(key))
	}
	return d.end(value)
}

func (d *document) lineStart(node *yaml.Node) int { return d.lines[node.Line-1] }

func (d *document) indent(node *yaml.Node) string {
	return spaces.FindString(d.text[d.lineStart(node):])
}

var commentLine = regexp.MustCompile(`^(?:\r\n|\r|\n)([\t\p{Zs}]*)#[^\r\n]*`)

// lastLineEnd is the end of a pair's last line, or of the comments indented beneath it.
func (d *document) lastLineEnd(key, value *yaml.Node) int {
	at := d.past(restOfLine, d.pairEnd(key, value))
	for {
		comment := commentLine.FindStringSubmatch(d.text[at:])
		if comment == nil || utf8.RuneCountInString(comment[1]) < key.Column {
			return at
		}
		at += len(comment[0])
	}
}

func (d *document) newline() string {
	if end := lineEnd.FindString(d.text); end != "" {
		return end
	}
	return "\n"
}
