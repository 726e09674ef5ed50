// Package note carries what a user should know that is no result: how a file was
// read, what a picture leaves out, and which option would get round an error.
//
// A library neither prints nor names a flag. It tells the listener in its
// context, and names an option, which a command then spells in its own way.
package note

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
)

// A Note is one line for the user.
type Note struct {
	Text string
	// Option, if there is one, would change what the note tells of. It is an
	// option's name, and perhaps a space and its value, as in "lattice triangle".
	Option string
	// Drawing, if there is one, is lines of text to show after it.
	Drawing string
	// AboutGoal says that it does not hold for other goals than the puzzle's own.
	AboutGoal bool
}

const or = " or "

// Either joins options of which any one would do. The result stands wherever an option can.
func Either(options ...string) string { return strings.Join(options, or) }

// Options undoes [Either].
func (n Note) Options() []string {
	if n.Option == "" {
		return nil
	}
	return strings.Split(n.Option, or)
}

type listenerKey struct{}

// Listen returns a context whose notes go to listener, or nowhere if that is nil.
// The listener may be called from any goroutine.
func Listen(ctx context.Context, listener func(Note)) context.Context {
	return context.WithValue(ctx, listenerKey{}, listener)
}

// Once returns a context that passes each note on only the first time.
func Once(ctx context.Context) context.Context {
	var told sync.Map
	return Listen(ctx, func(n Note) {
		if _, again := told.LoadOrStore(n, true); !again {
			Tell(ctx, n)
		}
	})
}

// Tell passes notes to the context's listener, if it has one.
func Tell(ctx context.Context, notes ...Note) {
	listener, _ := ctx.Value(listenerKey{}).(func(Note))
	if listener == nil {
		return
	}
	for _, n := range notes {
		listener(n)
	}
}

// Tellf tells a note that has only a text.
func Tellf(ctx context.Context, format string, args ...any) {
	Tell(ctx, Note{Text: fmt.Sprintf(format, args...)})
}

type hintedError struct {
	error
	option string
}

func (e hintedError) Unwrap() error { return e.error }

// Hint returns err with an option that would get round it.
func Hint(option string, err error) error { return hintedError{err, option} }

// Of returns an error as a note, with the option that [Hint] gave it, if any.
func Of(err error) Note {
	hinted, _ := errors.AsType[hintedError](err)
	return Note{Text: err.Error(), Option: hinted.option}
}
