package config

import (
	"slices"

	"go.yaml.in/yaml/v4"

	"fleetpress/generator/internal/grid"
)

// regroup mends the commonest slip in YAML, a group that is not indented below its name.
// Where a name has nothing after it, the lines that follow and belong to it are read as
// its group, so that the slip gives one message and not one for each line.
func regroup(entries []value, belongs func(name, line value) bool) []value {
	var mended []value
	for len(entries) > 0 {
		name := entries[0]
		entries = entries[1:]
		group := &yaml.Node{Kind: yaml.MappingNode}
		for name.blank() && len(entries) > 0 && belongs(name, entries[0]) {
			line := entries[0]
			group.Content = append(group.Content, &yaml.Node{Value: line.name, Line: line.line}, line.node)
			entries = entries[1:]
		}
		if len(group.Content) > 0 {
			first := group.Content[0]
			name.report(first.Line, "`%s` belongs to `%s`: indent it, and the rest of its group, further than `%[2]s`", first.Value, name.name)
			name.node = group
		}
		mended = append(mended, name)
	}
	return mended
}

// belongsTo tells the members of a setting's group from the settings beside it.
func (k keys) belongsTo(setting, line value) bool {
	key := line.key()
	if k[setting.key()] == nil || k[key] != nil {
		return false
	}
	switch setting.key() {
	case "series", "books":
		return line.node.Kind == yaml.MappingNode
	case "count":
		return slices.ContainsFunc(grid.Levels[:], func(level grid.Level) bool { return level.String() == key })
	case "sea-battle":
		return battleKeys(nil)[key] != nil
	case "levels":
		return slices.Contains(weekdays[:], key)
	}
	return false
}
