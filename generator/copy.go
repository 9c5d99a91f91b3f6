package generator

import "fleetpress/generator/internal/starter"

// Builtins lists the built-in files that Copy can write.
func Builtins() []string { return starter.Builtins() }

// Copy writes a built-in file or folder, such as "content/faq.md" or "layouts", into
// a site for editing. It leaves alone any file that is there already, and returns the
// names of those that it wrote. If there was nothing left to write, that is an error.
func Copy(site, name string) (written []string, err error) { return starter.Copy(site, name) }
