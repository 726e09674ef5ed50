package catalog

import (
	"context"
	"io"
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
	// Files holds the contents of files, by name. If it is not nil, nothing else is read.
	Files map[string][]byte `json:"files,omitzero"`
}

// A Purpose is what a puzzle is wanted for, which decides a few options and defaults.
type Purpose string

// The purposes.
const (
	Playing    Purpose = ""         // also solving, checking and drawing
	Counting   Purpose = "count"    // a knight then starts from every square
	Generating Purpose = "generate" // to set new puzzles like it
	Surveying  Purpose = "census"   // a program then leaves out what only a search needs
)

// An Env is what a Spec is loaded in. Its zero value has no input, and starts no process.
type Env struct {
	// Stdin is the file named "-".
	Stdin io.Reader
	// MayRun allows the entries that run a process. Set it only for a Spec that the user has written.
	MayRun bool

	// kept, if it is not nil, has each file once it has been read, since a pipe can be read only once.
	kept map[string][]byte
}

// Pack returns the Spec with the contents of every file that it needs in Files,
// standard input included.
func (s Spec) Pack(ctx context.Context, env Env) (Spec, error) {
	r, err := s.request()
	if err == nil {
		err = r.Entry.CheckPackable()
	}
	if err != nil {
		return Spec{}, err
	}
	s.Files, err = r.ReadFiles(ctx, env)
	return s, err
}

// ReadFiles returns the contents of every file that the request needs, without building a whole batch.
// Those that only a process reads are listed without their contents.
func (r *Request) ReadFiles(ctx context.Context, env Env) (map[string][]byte, error) {
	ctx, stop := context.WithCancel(ctx) // which ends any such process
	defer stop()
	p := r.begin(env)
	p.record = map[string][]byte{}
	for item := range p.items(ctx) {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		if !item.Several {
			_, err := item.Build()
			return p.record, err
		}
	}
	return p.record, nil
}
