// Package lazy puts off work that most runs never need.
package lazy

import (
	"regexp"
	"sync"
)

// Regexp is [regexp.MustCompile], done on first use. Compiling the patterns
// of every reader at start-up would add a twentieth to a short command.
func Regexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
