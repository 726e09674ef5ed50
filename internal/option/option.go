// Package option declares named settings and reads their values. The catalog's
// options and the command's flags are both made of these.
package option

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
)

// An Option is a named setting.
type Option struct {
	Name string
	// Placeholder is the word that Usage calls the value by. It is empty for a toggle.
	Placeholder, Usage string
	// Set takes a value. Its error follows the option's name, as in "must be at least 3".
	Set func(value string) error
}

// A List holds options in the order in which they were declared.
type List []Option

// Find returns the first option with the given name.
func (l List) Find(name string) (Option, bool) {
	i := slices.IndexFunc(l, func(o Option) bool { return o.Name == name })
	if i < 0 {
		return Option{}, false
	}
	return l[i], true
}

// Custom declares an option that takes a value, which its usage names in backquotes.
func (l *List) Custom(name, usage string, set func(string) error) {
	before, rest, _ := strings.Cut(usage, "`")
	placeholder, after, _ := strings.Cut(rest, "`")
	*l = append(*l, Option{name, cmp.Or(placeholder, "VALUE"), before + placeholder + after, set})
}

// Toggle declares an option that is true or false.
func (l *List) Toggle(value *bool, name, usage string) {
	*l = append(*l, Option{Name: name, Usage: usage, Set: func(text string) (err error) {
		if *value, err = strconv.ParseBool(text); err != nil {
			return errors.New("must be true or false")
		}
		return nil
	}})
}

// Text declares an option whose value is any string.
func (l *List) Text(value *string, name, usage string) {
	l.Custom(name, usage, func(text string) error {
		*value = text
		return nil
	})
}

// Words declares an option that may be repeated, or given several values with commas.
func (l *List) Words(values *[]string, name, usage string) {
	l.Custom(name, usage, func(text string) error {
		*values = append(*values, strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' })...)
		return nil
	})
}

// Number declares an option whose value is a whole number.
func (l *List) Number(value *int, name string, least int, usage string) {
	l.Custom(name, usage, Into(value, func(text string) (int, error) { return ParseNumber(text, least) }))
}

// Size declares an option whose value is WIDTHxHEIGHT, or one number, which leaves height 0.
func (l *List) Size(width, height *int, name, usage string) {
	l.Custom(name, usage, func(text string) (err error) {
		*width, *height, err = parseSize(text)
		return err
	})
}

// Into returns the Set function that stores what a parser reads.
func Into[T any](value *T, parse func(string) (T, error)) func(string) error {
	return func(text string) (err error) {
		*value, err = parse(text)
		return err
	}
}
