package puzzle

// battleships is the fleet alone.
type battleships struct{}

func (battleships) Name() string                    { return "battleships" }
func (battleships) Sizes() (least, most, usual int) { return 6, 12, 10 }
