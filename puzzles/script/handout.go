package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/puzzles/picture"
	"example.com/wend/puzzles/script/internal/codec"
	"example.com/wend/stategraph"
)

func (r runner[S]) handout(solution stategraph.Path[S], h *picture.Handout) {
	h.Start = r.literal(r.valueOf(solution.States[0]))
	if asPuzzle := bind(r, "as_puzzle", asTextAndKey); asPuzzle != nil {
		written := asPuzzle(solution.States[0])
		h.Text, h.Key = written[0], written[1]
	}
	if r.summary != "" {
		h.Task = r.summary + " " + h.Task
	}
}

func asTextAndKey(v starlark.Value) ([2]string, error) {
	if pair, ok := v.(starlark.Tuple); ok && len(pair) == 2 {
		return [2]string{asText(pair[0]), pair[1].String()}, nil
	} else if text, ok := starlark.AsString(v); ok {
		return [2]string{text, text}, nil
	}
	return [2]string{}, fmt.Errorf("the result must be a text, or a pair of a text and a key, not %s", v.Type())
}

// readMove is Rules.ReadMove. It is seldom called, so the interpreter will do.
func (r runner[S]) readMove(s S, typed string) (name, rest string, ok bool) {
	r.failures.attempt(call{rank: r.function("read_move").rank, code: codec.AppendCode(nil, &r.store, s), make: func() error {
		_, err := r.apply("read_move", starlark.Tuple{r.valueOf(s), starlark.String(typed)}, func(v starlark.Value) error {
			if pair, isPair := v.(starlark.Tuple); isPair && len(pair) == 2 && len(asText(pair[1])) < len(typed) {
				name, rest, ok = asText(pair[0]), asText(pair[1]), true
			} else if v != starlark.None {
				return errors.New("the result must be None, or a pair of a move's name and the rest of the text")
			}
			return nil
		})
		return err
	}})
	return name, rest, ok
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
