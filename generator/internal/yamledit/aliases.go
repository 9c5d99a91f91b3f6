package yamledit

import (
	"slices"

	"go.yaml.in/yaml/v4"
)

// dropAlias returns the text without one of the aliases that lead into a node which is about
// to go, and false if there are none. Later steps write out the value that the alias stood for.
func (d *document) dropAlias(going *yaml.Node) (string, bool) {
	leadsIn := func(node *yaml.Node) bool {
		return node.Kind == yaml.AliasNode && contains(going, func(n *yaml.Node) bool { return n == node.Alias })
	}
	return (&group{document: d, node: d.written}).dropAliasIn(going, leadsIn)
}

func (g *group) dropAliasIn(going *yaml.Node, leadsIn func(*yaml.Node) bool) (string, bool) {
	for at := 0; at < len(g.node.Content); at += 2 {
		switch key, value := g.node.Content[at], g.node.Content[at+1]; {
		case value == going || !contains(key, leadsIn) && !contains(value, leadsIn):
		case leadsIn(key):
			return g.splice(g.start(key), g.end(key), write(key.Alias.Value)), true
		case key.Value == "<<":
			return g.remove(at), true
		case value.Kind != yaml.MappingNode:
			return g.replace(at, nil), true
		default:
			if text, found := g.enter(at).dropAliasIn(going, leadsIn); found {
				return text, true
			}
		}
	}
	return "", false
}

func contains(node *yaml.Node, sought func(*yaml.Node) bool) bool {
	return sought(node) || slices.ContainsFunc(node.Content, func(child *yaml.Node) bool { return contains(child, sought) })
}
