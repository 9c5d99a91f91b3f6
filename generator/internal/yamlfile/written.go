package yamlfile

import (
	"strings"

	"go.yaml.in/yaml/v4"
)

// AsWritten returns the top node of a text that Read accepts, with its aliases and merge
// keys still in place, for a caller that will change the text itself.
func AsWritten(text string) *yaml.Node {
	text = tidySpaces(text)
	d := document{lines: strings.Split(text, "\n")}
	return d.decode(text)
}
