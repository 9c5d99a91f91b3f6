package site

import "fleetpress/generator/internal/config"

// Battle is the house rules that Sea Battle starts with.
func (s *Site) Battle() config.Battle { return s.config.Battle }
