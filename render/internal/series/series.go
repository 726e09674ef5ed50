// Package series saves the files of one command together, among them the numbered ones that one name stands for.
package series

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"example.com/wend/internal/atomicfile"
	"example.com/wend/internal/lazy"
)

// A Series is the numbered files that one name stands for: a sheet's further pages, or an animation's frames.
type Series struct {
	// folder and title are the two parts of the path that was given.
	folder, title string
	// name returns a file's name, which begins with the prefix and the number.
	name   func(number int) string
	prefix string
	noun   string // such as "page"
	format string
}

// numbering matches the place for a step's number in a file's name.
var numbering = lazy.Regexp(`%(0[1-9])?d`)

// IsNumbered reports whether a file's name has a place for a number, as step-%02d.png has.
func IsNumbered(path string) bool { return numbering().MatchString(filepath.Base(path)) }

// Frames returns the files that a numbered name stands for.
func Frames(pattern, format string) Series {
	folder, title := filepath.Split(pattern)
	name := func(step int) string {
		return numbering().ReplaceAllStringFunc(title, func(verb string) string { return fmt.Sprintf(verb, step) })
	}
	return Series{folder: folder, prefix: title[:numbering().FindStringIndex(title)[0]], name: name, title: title, noun: "frame", format: format}
}

// Pages returns the files that follow a sheet's first page in SVG.
func Pages(path string) Series {
	folder, title := filepath.Split(path)
	extension := filepath.Ext(title)
	prefix := strings.TrimSuffix(title, extension) + "-"
	name := func(page int) string { return prefix + strconv.Itoa(page) + extension }
	return Series{folder: folder, prefix: prefix, name: name, title: title, noun: "page", format: "svg"}
}

// Path returns that of the file with a number.
func (r Series) Path(number int) string { return r.folder + r.name(number) }

// Write drafts a file of the series, and returns its path.
func (r Series) Write(s *Batch, number int, write func(io.Writer) error) (string, error) {
	path := r.Path(number)
	return path, s.WriteUnnamed(path, r.role(number), r.proof(number), func(w io.Writer) error {
		var content bytes.Buffer
		if err := write(&content); err != nil {
			return err
		}
		_, err := w.Write(seal(content.Bytes(), r.format, r.role(number)))
		return err
	})
}

// End clears what a longer run left from a number on.
func (r Series) End(s *Batch, next int) {
	s.next = append(s.next, r.folder+r.name(next))
	entries, _ := os.ReadDir(cmp.Or(r.folder, ".")) // what cannot be listed is left
	for _, entry := range entries {
		if number, ok := r.numberOf(entry.Name()); ok && number >= next {
			s.RemoveStale(r.folder+entry.Name(), r.proof(number))
		}
	}
}

// numberOf undoes name. The digits after the prefix may go on beyond the number, as in a-%d0.png.
func (r Series) numberOf(name string) (int, bool) {
	rest := strings.TrimPrefix(name, r.prefix)
	for digits := range len(rest) {
		number, err := strconv.Atoi(rest[:digits+1])
		if err != nil {
			break
		}
		if r.name(number) == name {
			return number, true
		}
	}
	return 0, false
}

// role goes into a file's checksum, so that one which is kept under another name is not taken for part of this series.
func (r Series) role(number int) string { return fmt.Sprintf("%s %d of %s", r.noun, number, r.title) }

func (r Series) proof(number int) atomicfile.Proof {
	return func(path string) bool {
		content, err := os.ReadFile(path)
		return err == nil && isSealed(content, r.format, r.role(number))
	}
}
