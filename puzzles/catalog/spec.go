package catalog

import (
	"context"
	"errors"
	"io"

	"example.com/wend/puzzles"
)

// A Spec describes a puzzle, or a file of many, as plain data.
type Spec struct {
	// Name is an [Entry]'s name, or that of a script or a graph's file.
	Name string `json:"name"`
	// Args are as the entry's Arguments show. As a file's name, "-" is standard input.
	Args []string `json:"args,omitempty"`
	// Options gives values to the entry's options, by name. Where one cannot be
	// repeated, its last value counts.
	Options map[string][]string `json:"options,omitempty"`
	Purpose Purpose             `json:"purpose,omitempty"`
	// Attempt is a player's, if one is to be checked. A ladder takes its ends from it.
	Attempt Attempt `json:"attempt,omitzero"`
	// Files holds the contents of files, by name. If it is not nil, nothing else is read.
	Files map[string][]byte `json:"files,omitzero"`
}

// A Purpose is what a puzzle is wanted for, which decides a few options and defaults.
type Purpose string

// The purposes.
const (
	Playing    Purpose = ""         // also solving, checking and drawing
	Counting   Purpose = "count"    // a knight then starts from every square
	Generating Purpose = "generate" // as [Generate] does
)

// An Env is what a Spec is loaded in. Its zero value has no input, and says nothing.
type Env struct {
	// Stdin is the file named "-".
	Stdin io.Reader
	// Notify is told how files were read, and what a script prints. The puzzle may
	// call it later, from any goroutine. Its Description has further notes.
	Notify func(Notice)
}

// A Notice is something that the user should know, and that is no error.
type Notice struct {
	puzzles.Note
	// Drawing, if there is one, is lines of text to show after the note.
	Drawing string
}

// ErrArguments matches the error for a Spec with too many or too few Args.
var ErrArguments = errors.New("wrong number of arguments")

// Pack returns the Spec with the contents of every file that it needs in Files,
// standard input included.
func (s Spec) Pack(ctx context.Context, env Env) (Spec, error) {
	r, err := newRequest(s, env)
	if err != nil {
		return Spec{}, err
	}
	r.record = map[string][]byte{}
	if err := r.readEverything(ctx); err != nil {
		return Spec{}, err
	}
	s.Files = r.record
	return s, nil
}
