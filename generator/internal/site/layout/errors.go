package layout

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"fleetpress/generator/internal/problem"
)

var (
	templatePlace = regexp.MustCompile(`(?s)^(?:html/)?template: ?(.+?\.html):(?:(\d+):)?(?:\d+:)? (.*)$`)
	templateCall  = regexp.MustCompile(`(?s)^executing ".*?" at <(.*?)>: (?:error calling \w+: )?`)
	missingField  = regexp.MustCompile(`can't evaluate field (\w+) in type \S+`)
	emptyField    = regexp.MustCompile(`nil pointer evaluating \S+|runtime error: .* nil pointer dereference`)
)

// CallerError is the fault of the page that called a template, and so is not blamed on the template.
type CallerError struct{ Err error }

func (e CallerError) Error() string { return e.Err.Error() }

// joinedErrors is what errors.Join gives.
type joinedErrors interface {
	error
	Unwrap() []error
}

// explain rewords the template packages' messages, which speak of Go's types.
func explain(err error, name string) error {
	if err == nil {
		return nil
	}
	if several, ok := errors.AsType[joinedErrors](err); ok {
		return several
	}
	if inOtherFile, ok := errors.AsType[*problem.Problem](err); ok {
		return inOtherFile
	}
	line, message := 0, err.Error()
	if match := templatePlace.FindStringSubmatch(message); match != nil {
		line, _ = strconv.Atoi(match[2]) // without a line, the file as a whole is named
		name, message = match[1], match[3]
	}
	message = templateCall.ReplaceAllString(message, "in `$1`, ")
	message = missingField.ReplaceAllString(message, "there is nothing called `$1` here")
	message = emptyField.ReplaceAllString(message, "this page has no such part, so it needs a {{with}} round it")
	if !strings.Contains(message, ": add ") {
		message += ": compare it with the built-in layout"
	}
	return problem.At(folder+name, line, "%s", message)
}
