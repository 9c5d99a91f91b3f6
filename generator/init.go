package generator

import (
	"time"

	"fleetpress/generator/internal/starter"
)

// Init starts a site in dir, with a fresh seed and dailies from this week's Monday.
// It leaves alone any file that is there already, and returns the names, from dir,
// of those that it wrote. If there was nothing left to write, that is an error.
func Init(dir string) (written []string, err error) { return starter.Init(dir, time.Now()) }
