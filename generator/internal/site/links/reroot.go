package links

import (
	"html"
	"regexp"
	"strings"
)

func isFromRoot(address string) bool {
	return strings.HasPrefix(address, "/") && !strings.HasPrefix(address, "//")
}

var (
	tag       = regexp.MustCompile(`(?i)<[a-z](?:"[^"]*"|'[^']*'|[^<>"'])*>`)
	attribute = regexp.MustCompile(`(\s([\w:-]+)\s*=\s*)("[^"]*"|'[^']*'|[^\s>]+)`)

	// Each of these has what comes before an address, and then the address.
	wholeValue  = regexp.MustCompile(`^(["']?\s*)(/[^"']*)`)
	addressesIn = map[string]*regexp.Regexp{
		"href": wholeValue, "src": wholeValue, "poster": wholeValue, "data": wholeValue,
		"srcset": regexp.MustCompile(`(^["']?\s*|,\s*)(/[^\s,"']*)`),
		"style":  regexp.MustCompile(`(url\(\s*["']?)(/[^\s"')]*)`),
	}
)

// Reroot passes each address in some HTML that starts at the root through change, and leaves all else as it was typed.
func Reroot(markup string, change func(address string) string) string {
	return tag.ReplaceAllStringFunc(markup, func(tag string) string {
		return attribute.ReplaceAllStringFunc(tag, func(typed string) string {
			parts := attribute.FindStringSubmatch(typed)
			addresses, ok := addressesIn[strings.ToLower(parts[2])]
			if !ok {
				return typed
			}
			return parts[1] + addresses.ReplaceAllStringFunc(parts[3], func(found string) string {
				match := addresses.FindStringSubmatch(found)
				if address := html.UnescapeString(match[2]); isFromRoot(address) {
					return match[1] + html.EscapeString(change(address))
				}
				return found
			})
		})
	})
}
