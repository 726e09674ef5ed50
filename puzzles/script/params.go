package script

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/internal/textfile"
)

// parameters matches the settings that a user gives to those that a script declares.
type parameters struct {
	given    map[string]string
	declared []string
	closed   bool
}

// ReadSetting returns the text of a file as a value for [Options.Settings]: with
// plain line ends, and without those at its end.
func ReadSetting(file io.Reader) (string, error) {
	const largest = 64 << 20
	text, err := textfile.Read(file, largest)
	return strings.TrimRight(text, "\n"), err
}

// declare is the script's param(name, default).
func (p *parameters) declare(thread *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var name string
	var usual starlark.Value
	if err := starlark.UnpackArgs(b.Name(), args, kwargs, "name", &name, "default", &usual); err != nil {
		return nil, err
	}
	if p.closed {
		return nil, fmt.Errorf("param(%q) must be called when the script loads, not during the search", name)
	}
	p.declared = append(p.declared, name)
	text, given := p.given[name]
	if !given {
		return usual, nil
	}
	if value := parseLike(thread, usual, text); value != nil {
		return value, nil
	}
	return nil, fmt.Errorf("the setting %s must be of type %s, like %v, not %s", name, usual.Type(), usual, english.Excerpt(text))
}

// parseLike reads a text as a value of the same type as usual, or returns nil.
func parseLike(thread *starlark.Thread, usual starlark.Value, text string) starlark.Value {
	switch usual.(type) {
	case starlark.String:
		return starlark.String(text)
	case starlark.Bool:
		if truth, err := strconv.ParseBool(strings.ToLower(text)); err == nil {
			return starlark.Bool(truth)
		}
	case starlark.Int:
		if n, err := strconv.ParseInt(text, 10, 64); err == nil {
			return starlark.MakeInt64(n)
		}
	case starlark.Float:
		if x, err := strconv.ParseFloat(text, 64); err == nil {
			return starlark.Float(x)
		}
	default:
		if checkNesting(text) != nil {
			return nil
		}
		value, _ := starlark.EvalOptions(&syntax.FileOptions{Set: true}, thread, "setting", text, nil)
		return sequenceLike(usual, value)
	}
	return nil
}

// sequenceLike lets 3, "3,4" and "[3, 4]" all stand for a tuple, or for a list.
func sequenceLike(usual, value starlark.Value) starlark.Value {
	if value == nil {
		return nil
	}
	items := []starlark.Value{value}
	if sequence, ok := value.(starlark.Sequence); ok {
		items = slices.Collect(starlark.Elements(sequence))
	}
	switch usual.(type) {
	case starlark.Tuple:
		return starlark.Tuple(items)
	case *starlark.List:
		return starlark.NewList(items)
	}
	return value
}

func (p *parameters) checkAllUsed() error {
	p.closed = true
	for _, name := range slices.Sorted(maps.Keys(p.given)) {
		if err := suggest.Check("setting", name, p.declared); err != nil {
			return err
		}
	}
	return nil
}
