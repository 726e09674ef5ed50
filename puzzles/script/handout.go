package script

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

func (r runner[S]) handout(solution stategraph.Path[S], h *picture.Handout) {
	h.Start = r.literal(r.valueOf(solution.States[0]))
	if r.summary != "" {
		h.Task = r.summary + " " + h.Task
	}
}

// literal writes a state as parseState reads it.
func (s *script) literal(v starlark.Value) string {
	if text, isString := starlark.AsString(v); isString && text != "" && text == english.Printable(text) {
		if read, err := s.parseState(text); err == nil && read == v {
			return text
		}
	}
	return v.String()
}

var (
	openingComment = lazy.Regexp(`^\s*(?:#!.*\s*)?((?:# *\pL.*\n?)+)`)
	notice         = lazy.Regexp(`(?i)copyright|licen[cs]e|coding[:=]`)
	sentence       = lazy.Regexp(`.*?(?:[.!?](?: |$)|$)`)
	usage          = lazy.Regexp(`\bwend\b| --\pL`)
)

// summaryOf returns the paragraph that a script begins with, if that seems to describe its puzzle.
// It leaves out any sentence on how to run the script.
func summaryOf(source string) string {
	const longest = 400
	m := openingComment().FindStringSubmatch(source)
	if m == nil || len(m[1]) > longest || notice().MatchString(m[1]) {
		return ""
	}
	sentences := sentence().FindAllString(english.OneLine(strings.ReplaceAll("\n"+m[1], "\n#", " ")), -1)
	return strings.TrimSpace(strings.Join(slices.DeleteFunc(sentences, usage().MatchString), ""))
}
