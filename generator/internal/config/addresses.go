package config

import (
	"net/mail"
	"net/url"
	"path"
	"strings"

	"golang.org/x/text/language"
)

// webAddress reads an http or https address. One typed without either is taken as https.
func webAddress(word string) (*url.URL, bool) {
	if !strings.Contains(word, "://") {
		host, _, _ := strings.Cut(word, "/")
		if !strings.Contains(strings.Trim(host, "."), ".") {
			return nil, false
		}
		word = "https://" + word
	}
	address, err := url.Parse(word)
	if err != nil || address.Scheme != "http" && address.Scheme != "https" ||
		address.Hostname() == "" || address.User != nil || strings.ContainsAny(address.Host, `<>"'&`) {
		return nil, false
	}
	address.Host = strings.ToLower(address.Host)
	return address, true
}

func (v value) siteAddress() string {
	word := v.optionalWord()
	if word == "" {
		return ""
	}
	address, ok := webAddress(word)
	if !ok || strings.ContainsAny(word, "?#") {
		v.fail("`%.80s` is not the address of a site: write it like https://example.org/puzzles/, with no ? or #", word)
		return ""
	}
	folder := path.Clean("/" + strings.TrimSuffix(address.Path, "/index.html"))
	address.Path, address.RawPath = strings.TrimSuffix(folder, "/")+"/", ""
	return address.String()
}

func (v value) contactAddress() string {
	word := v.optionalWord()
	if word == "" {
		return ""
	}
	if !strings.Contains(word, "/") {
		mailbox := word
		if scheme, rest, _ := strings.Cut(word, ":"); strings.EqualFold(scheme, "mailto") {
			mailbox = rest
		}
		if address, err := mail.ParseAddress(mailbox); err == nil && !strings.Contains(address.Address, "?") {
			return "mailto:" + url.PathEscape(address.Address)
		}
	}
	if address, ok := webAddress(word); ok {
		return address.String()
	}
	v.fail("`%.80s` is neither an e-mail address nor a web address: write it like puzzles@example.org or https://example.org/contact", word)
	return ""
}

func (v value) language() string {
	word, ok := v.word("en")
	if !ok {
		return ""
	}
	tag, err := language.Raw.Parse(word)
	if err != nil {
		v.fail("`%s` is not a language code: write one such as en, en-GB, de or pt-BR", word)
	}
	return tag.String()
}
