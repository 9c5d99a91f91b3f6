package site

import (
	"crypto/sha256"
	"fmt"

	"fleetpress/generator/internal/output"
	"fleetpress/generator/internal/picture"
	"fleetpress/generator/internal/site/look"
)

// Logo is the publisher's logo, as the header shows it.
type Logo struct {
	Path          string
	Width, Height int // in CSS pixels
}

// Theme is `chart`, `plain`, `bold` or `playful`.
func (s *Site) Theme() string { return string(s.config.Look.Theme) }

// Mark names the theme's icon for the header, or is empty.
func (s *Site) Mark() string { return look.Mark(s.config.Look.Theme) }

// writeLook writes the logo and the icons, and returns the files of static/ whose places
// they take. A site's own icons keep theirs.
func (s *Site) writeLook() (replaced map[string]bool, err error) {
	logo, hash, err := s.readLogo()
	if err != nil {
		return nil, err
	}
	made := map[string]func() ([]byte, error){}
	if logo != nil {
		s.Logo = &Logo{Path: fmt.Sprintf("%slogo.%x.png", assetFolder, hash[:5])}
		s.Logo.Width, s.Logo.Height = look.HeaderSize(logo)
		made[s.Logo.Path] = func() ([]byte, error) { return look.HeaderPNG(logo) }
	}
	if icon := look.NewIcon(s.config.Look, logo); icon != nil {
		made["icon.svg"] = icon.SVG
		made["icon-192.png"] = func() ([]byte, error) { return icon.PNG(192) }
		made["icon-512.png"] = func() ([]byte, error) { return icon.PNG(512) }
	}
	replaced = map[string]bool{}
	for _, path := range sortedKeys(made) {
		if s.in.Catalog.Files.IsOwn(staticFolder + path) {
			continue
		}
		replaced[staticFolder+path] = true
		s.paths.Add(path)
		inputs := sha256.Sum256(fmt.Append(hash[:], path, s.config.Look))
		checksum, err := s.in.Out.Make(output.CachedFile{Name: path, Source: "the site's `theme` and `logo`", Inputs: inputs, Render: made[path]})
		if err != nil {
			return nil, err
		}
		s.offline.add(path, checksum, 0)
	}
	return replaced, nil
}

// readLogo returns nil if the site has no logo.
func (s *Site) readLogo() (logo *picture.Picture, hash [sha256.Size]byte, err error) {
	name := s.config.Look.Logo
	if name == "" {
		return nil, hash, nil
	}
	data, err := s.in.Catalog.Files.Read(name)
	if err != nil {
		return nil, hash, err
	}
	logo, err = picture.Open(name, data)
	return logo, sha256.Sum256(data), err
}
