// Package remedy lets an error say which option would get round it. A library
// knows no flags, so it is the command that spells the option out.
package remedy

import "errors"

type remediedError struct {
	error
	option string
}

func (e remediedError) Unwrap() error { return e.error }

// By returns err with an option attached: its name, and perhaps a space and a value.
func By(option string, err error) error { return remediedError{err, option} }

// Of returns the option attached to err, or "".
func Of(err error) string {
	remedied, _ := errors.AsType[remediedError](err)
	return remedied.option
}
