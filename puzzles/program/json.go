package program

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/wend/internal/each"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles/picture"
)

// decode reads one JSON value, and keeps every digit of its numbers.
func decode(data []byte) (value any, err error) {
	err = decodeInto(data, &value)
	return value, err
}

func decodeInto(data []byte, target any) error {
	d := json.NewDecoder(bytes.NewReader(data))
	d.UseNumber()
	d.DisallowUnknownFields()
	if err := d.Decode(target); err != nil {
		return err
	}
	if len(bytes.TrimSpace(data[d.InputOffset():])) > 0 {
		return errors.New("more follows the value")
	}
	return nil
}

// encode writes a decoded value so that equal ones are written alike: keys in order, no spaces, and 1.0 as 1.
func encode(value any) string {
	switch v := value.(type) {
	case json.Number:
		return plainNumber(string(v))
	case []any:
		return "[" + strings.Join(each.Of(v, encode), ",") + "]"
	case map[string]any:
		pairs := each.Of(slices.Sorted(maps.Keys(v)), func(key string) string { return encode(key) + ":" + encode(v[key]) })
		return "{" + strings.Join(pairs, ",") + "}"
	}
	var text strings.Builder
	e := json.NewEncoder(&text)
	e.SetEscapeHTML(false)
	_ = e.Encode(value) // a string, a boolean or null
	return strings.TrimSuffix(text.String(), "\n")
}

// plainNumber writes a number without needless zeros, and without an exponent unless that is vast. It rounds nothing.
func plainNumber(number string) string {
	const mostZeros = 400
	mantissa, power, _ := strings.Cut(strings.ToLower(number), "e")
	exponent, _ := strconv.ParseInt(power, 10, 32)
	if exponent < -mostZeros || exponent > mostZeros {
		return number
	}
	mantissa, isNegative := strings.CutPrefix(mantissa, "-")
	whole, fraction, _ := strings.Cut(mantissa, ".")
	zeros := strings.Repeat("0", int(max(exponent, -exponent))+1)
	digits, point := zeros+whole+fraction+zeros, len(zeros)+len(whole)+int(exponent)
	whole, fraction = strings.TrimLeft(digits[:point], "0"), strings.TrimRight(digits[point:], "0")
	switch {
	case whole == "" && fraction == "":
		return "0"
	case whole == "":
		whole = "0"
	}
	if isNegative {
		whole = "-" + whole
	}
	return strings.TrimSuffix(whole+"."+fraction, ".")
}

// normalize is encode for a value that is yet to be decoded, and is known to be JSON.
func normalize(data []byte) string {
	if !bytes.ContainsAny(data, `{".eE-`) { // whole numbers in lists, which is most states
		return strings.Join(strings.Fields(string(data)), "")
	}
	value, _ := decode(data)
	return encode(value)
}

// textOf writes a string as it is, and any other value as JSON.
func textOf(value any) string {
	if text, isText := value.(string); isText {
		return text
	}
	return encode(value)
}

func excerpt(value any) string { return english.Shorten(encode(value)) }

// partsOf takes apart an object, or a list that holds more than plain values. Other states read well as they are.
func partsOf(value any) (parts []picture.Part) {
	part := func(name string, v any) picture.Part {
		if items, isList := v.([]any); isList {
			return picture.Part{Name: name, Cells: each.Of(items, cellOf)}
		}
		return picture.Part{Name: name, Cells: []string{cellOf(v)}}
	}
	switch v := value.(type) {
	case map[string]any:
		return each.Of(slices.Sorted(maps.Keys(v)), func(key string) picture.Part { return part(key, v[key]) })
	case []any:
		if slices.ContainsFunc(v, isCollection) {
			return each.Of(v, func(item any) picture.Part { return part("", item) })
		}
	}
	return nil
}

func isCollection(value any) bool {
	switch value.(type) {
	case []any, map[string]any:
		return true
	}
	return false
}

// cellOf drops a string's quotes, unless it could then be taken for another value.
func cellOf(value any) string {
	if text, isText := value.(string); isText && text != "" && text == english.OneLine(text) && !json.Valid([]byte(text)) {
		return text
	}
	return encode(value)
}
