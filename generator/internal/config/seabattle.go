package config

import "go.yaml.in/yaml/v4"

// Battle is the house rules that Sea Battle's page and sheets start with.
type Battle struct {
	Fleet       string // FiveShips, TenShips or SmallFleet
	AnotherShot bool   // a hit earns another shot
	Touching    bool   // ships may touch
	Stated      bool   // whether the settings give house rules; without them, the readers of a booklet choose
}

// The fleets.
const (
	FiveShips  = "five"
	TenShips   = "ten"
	SmallFleet = "small"
)

func battleKeys(b *Battle) keys {
	return keys{
		"fleet":        func(v value) { b.Fleet = v.choice(FiveShips, TenShips, SmallFleet) },
		"another-shot": func(v value) { b.AnotherShot = v.yesOrNo() },
		"touching":     func(v value) { b.Touching = v.yesOrNo() },
	}
}

// readBattle reads true, false or a group of house rules, and reports whether the site has the game.
func readBattle(v value, b *Battle) bool {
	if v.node.Kind != yaml.MappingNode {
		return v.yesOrNo()
	}
	b.Stated = true
	lines := v.settings(battleKeys(b))
	if b.Fleet == TenShips && b.Touching {
		v.report(lines["touching"], "the ships of `fleet: ten` never touch: remove `touching`, or choose another fleet")
	}
	return true
}
