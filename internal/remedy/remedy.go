// Package remedy lets an error say which option would get round it. A library
// knows no flags, so it is the command that spells the option out.
package remedy

import (
	"errors"
	"strings"
)

type remediedError struct {
	error
	option string
}

func (e remediedError) Unwrap() error { return e.error }

// By returns err with an option attached: its name, and perhaps a space and a value.
func By(option string, err error) error { return remediedError{err, option} }

const or = " or "

// Either joins options of which any one would do. The result stands wherever an option can.
func Either(options ...string) string { return strings.Join(options, or) }

// Alternatives undoes [Either].
func Alternatives(option string) []string { return strings.Split(option, or) }

// Of returns the option attached to err, or "".
func Of(err error) string {
	remedied, _ := errors.AsType[remediedError](err)
	return remedied.option
}
