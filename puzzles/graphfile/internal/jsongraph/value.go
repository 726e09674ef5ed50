package jsongraph

import (
	"encoding/json"
	"errors"
	"io"
	"maps"
	"strconv"
	"strings"

	"example.com/wend/internal/lazy"
	"example.com/wend/internal/textfile"
)

// stringOrConstant finds Python's constants, and the strings that may hold their look-alikes.
var stringOrConstant = lazy.Regexp(`"(?:[^"\\]|\\.)*"|-?Infinity|NaN`)

// decode reads JSON as Python writes it. Numbers keep all their digits.
func decode(text string) (value any, err error) {
	if strings.Contains(text, "NaN") || strings.Contains(text, "Infinity") {
		text = stringOrConstant().ReplaceAllStringFunc(text, func(found string) string {
			if found[0] == '"' {
				return found
			}
			return strconv.Quote(found)
		})
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	err = decoder.Decode(&value)
	end := decoder.InputOffset()
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		end = syntax.Offset
	} else if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		end, err = int64(len(text)), errors.New("it ends too soon")
	} else if err == nil && strings.Trim(text[end:], " \t\n;") != "" {
		err = errors.New("more follows its first value")
	}
	if err != nil {
		return nil, textfile.Errorf(1+strings.Count(text[:end], "\n"), "bad JSON: %w", err)
	}
	return value, nil
}

type object map[string]any

// objectOf returns a value's fields, or nil if it is not an object.
func objectOf(value any) object {
	o, _ := value.(map[string]any)
	return o
}

// first returns the first of some fields that is there.
func (o object) first(keys ...string) any {
	for _, key := range keys {
		if o[key] != nil {
			return o[key]
		}
	}
	return nil
}

func (o object) text(keys ...string) string { return textOf(o.first(keys...)) }

// flattened returns the fields together with those that some formats keep a level down.
func (o object) flattened() object {
	all := o
	for _, key := range []string{"data", "attributes", "metadata", "properties"} {
		if inner := objectOf(o[key]); inner != nil {
			outer := all
			all = maps.Clone(inner)
			maps.Copy(all, outer)
			delete(all, key)
		}
	}
	return all
}

// textOf returns a string or a number as text, and anything else as JSON.
func textOf(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case string:
		return value
	case json.Number:
		if whole, fraction, ok := strings.Cut(string(value), "."); ok && strings.Trim(fraction, "0") == "" {
			return whole // to Python, 1.0 is the same node as 1
		}
		return string(value)
	}
	encoded, _ := json.Marshal(value) // it came from JSON
	return string(encoded)
}

// idOf returns a text that differs for any two different ids, such as 1 and "1".
func idOf(value any) string {
	if text, isString := value.(string); isString {
		return `"` + text + `"`
	}
	return textOf(value)
}
