// Package exit holds the command's exit statuses.
package exit

import (
	"errors"

	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// The exit statuses.
const (
	Done        = 0
	No          = 1 // no solution, or a failed check
	BadInput    = 2
	Limit       = 3
	Interrupted = 130
)

// ErrInterrupted is the error for work that a signal or Ctrl-C ended.
var ErrInterrupted = errors.New("interrupted")

// Status returns the status that an error calls for.
func Status(err error) int {
	_, unsolvable := errors.AsType[*puzzles.UnsolvableError](err)
	switch {
	case err == nil:
		return Done
	case errors.Is(err, ErrInterrupted):
		return Interrupted
	case errors.Is(err, stategraph.ErrLimit):
		return Limit
	case unsolvable:
		return No
	}
	return BadInput
}
