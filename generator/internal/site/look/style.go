// Package look makes the styles and the icons that depend on a site's theme, colour and logo.
// The themes' own rules are in static/css/themes/.
package look

import (
	"fmt"

	"fleetpress/generator/internal/colour"
	"fleetpress/generator/internal/config"
)

// CustomStyles is the file for a site's own rules.
const CustomStyles = "static/css/custom.css"

// The grounds, by day and by night, on which an accent is hardest to read in any theme.
const (
	darkestByDay    colour.RGB = 0xe6e6e6
	lightestByNight colour.RGB = 0x3a3a3a
)

// WithTheme adds the theme and the colour to a stylesheet's text. The theme goes at the head of
// custom.css, which every layout loads last: so it wins over the built-in styles, even
// in a site's own base.html, and the site's own rules win over it.
func WithTheme(l config.Look, file, text string) string {
	if l.Theme == config.Chart && l.Colour == "" {
		return text
	}
	theme := "themes/" + string(l.Theme) + ".css"
	switch file {
	case CustomStyles:
		return `@import "./` + theme + `";` + text // on its first line, so that errors keep their numbers
	case "static/css/" + theme:
		return text + shades(l.Accent())
	}
	return text
}

// shades sets --colour as it was given, and --accent to its nearest shade that can be read as text.
func shades(c colour.RGB) string {
	day, night := c.On(darkestByDay, colour.Legible), c.On(lightestByNight, colour.Legible)
	return fmt.Sprintf(`
@media screen { :root { --colour: %v; --on-colour: %v; --accent: %v; --on-accent: %v } }
@media screen and (prefers-color-scheme: dark) { :root { --accent: %v; --on-accent: %v } }
`, c, c.Ink(), day, day.Ink(), night, night.Ink())
}

// AppColours are those of an installed app's opening screen and of its title bar.
func AppColours(l config.Look) (background, bar colour.RGB) {
	switch {
	case l.Theme != config.Chart:
		return colour.White, l.Accent()
	case l.Colour != "":
		return 0xf7f3e8, l.Accent()
	}
	return 0xf7f3e8, 0x14293f
}

// Mark names the icon that stands in the header when there is no logo. `plain` has none.
func Mark(theme config.Theme) string {
	return map[config.Theme]string{config.Chart: "rose", config.Bold: "squares", config.Playful: "smile"}[theme]
}
