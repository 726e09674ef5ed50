package render

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"example.com/wend/internal/atomicfile"
	"example.com/wend/render/internal/seal"
)

// A series is the numbered files that one name stands for: a sheet's further pages, or an animation's frames.
type series struct {
	// folder and title are the two parts of the path that was given.
	folder, title string
	// name returns a file's name, which begins with the prefix and the number.
	name   func(number int) string
	prefix string
	noun   string // such as "page"
	format Format
}

// write drafts a file of the series, and returns its path.
func (r series) write(s *saving, number int, write func(io.Writer) error) (string, error) {
	path := r.folder + r.name(number)
	return path, s.WriteUnnamed(path, r.role(number), r.proof(number), func(w io.Writer) error {
		var content bytes.Buffer
		if err := write(&content); err != nil {
			return err
		}
		_, err := w.Write(seal.Add(content.Bytes(), string(r.format), r.role(number)))
		return err
	})
}

// end clears what a longer run left from a number on.
func (r series) end(s *saving, next int) {
	s.next = append(s.next, r.folder+r.name(next))
	entries, _ := os.ReadDir(cmp.Or(r.folder, ".")) // what cannot be listed is left
	for _, entry := range entries {
		if number, ok := r.numberOf(entry.Name()); ok && number >= next {
			s.RemoveStale(r.folder+entry.Name(), r.proof(number))
		}
	}
}

// numberOf undoes name. The digits after the prefix may go on beyond the number, as in a-%d0.png.
func (r series) numberOf(name string) (int, bool) {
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
func (r series) role(number int) string { return fmt.Sprintf("%s %d of %s", r.noun, number, r.title) }

func (r series) proof(number int) atomicfile.Proof {
	return func(path string) bool {
		content, err := os.ReadFile(path)
		return err == nil && seal.IsIntact(content, string(r.format), r.role(number))
	}
}
