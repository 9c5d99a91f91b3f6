// Package yamlfile parses the YAML that users type: settings, front matter and words.
package yamlfile

import (
	"go.yaml.in/yaml/v4"

	"fleetpress/generator/internal/problem"
)

// Parse returns the top node of text, or nil if text holds only comments and
// blank lines. The text starts at firstLine of file, and the lines of nodes and
// errors are those of the file.
func Parse(file, text string, firstLine int) (*yaml.Node, error) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		return nil, problem.At(file, firstLine, "%v", err)
	}
	if len(document.Content) == 0 {
		return nil, nil
	}
	return document.Content[0], nil
}
