package mermaid

import (
	"regexp"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/textfile"
)

// A scanner is a place in a text.
type scanner struct {
	rest string
	line int
}

func (s *scanner) take(n int) string {
	text := s.rest[:n]
	s.rest, s.line = s.rest[n:], s.line+strings.Count(text, "\n")
	return text
}

// match takes what a pattern that begins with ^ matches, and returns its groups, or nil.
func (s *scanner) match(pattern *regexp.Regexp) []string {
	const longestStatement = 1 << 10 // regexp is far faster on a short text
	near := s.rest[:min(len(s.rest), longestStatement)]
	m := pattern.FindStringSubmatch(near)
	if m != nil && len(m[0]) == longestStatement {
		m = pattern.FindStringSubmatch(s.rest)
	}
	if m != nil {
		s.take(len(m[0]))
	}
	return m
}

func (s *scanner) skip(characters string) {
	s.take(len(s.rest) - len(strings.TrimLeft(s.rest, characters)))
}

func (s *scanner) expected(what string) error {
	line, _, _ := strings.Cut(s.rest, "\n")
	if line == "" {
		return textfile.Errorf(s.line, "expected %s at the end of the line", what)
	}
	return textfile.Errorf(s.line, "expected %s, found %s", what, english.Excerpt(line))
}
