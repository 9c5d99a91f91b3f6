package main

import (
	"os"
	"runtime/debug"
)

// By what percentage the heap may grow between collections.
const (
	// A build keeps every board, so collecting later than this costs much memory for a little time.
	gcForBuilds = 150
	// Dealing and solving keep almost nothing, so collecting later saves time for a little memory.
	gcForStreams = 500
)

func collectGarbageAt(percent int) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}
