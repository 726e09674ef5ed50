package gml

import (
	"html"
	"iter"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/textfile"
)

// A scanner reads GML's one construct, a list of keys and values. After an error every list ends.
type scanner struct {
	rest string
	line int
	// depth is the number of lists that are open.
	depth int
	err   error
}

// A value is a number or a string, or else a list that is about to be read.
type value struct {
	text   string
	isList bool
}

func (s *scanner) fail(format string, args ...any) {
	if s.err == nil {
		s.err = textfile.Errorf(s.line, format, args...)
	}
}

func (s *scanner) take(n int) string {
	text := s.rest[:n]
	s.rest, s.line = s.rest[n:], s.line+strings.Count(text, "\n")
	return text
}

// token returns a bracket, a word, a string with its quotes, or "" at the end.
func (s *scanner) token() string {
	const space = " \t\n\f\u00a0"
	for s.err == nil {
		s.take(len(s.rest) - len(strings.TrimLeft(s.rest, space)))
		switch {
		case s.rest == "":
			return ""
		case s.rest[0] == '#':
			comment, _, _ := strings.Cut(s.rest, "\n")
			s.take(len(comment))
		case s.rest[0] == '"':
			return s.quoted()
		default:
			end := strings.IndexAny(s.rest, space+`[]"`)
			if end < 0 {
				end = len(s.rest)
			}
			return s.take(max(end, 1))
		}
	}
	return ""
}

func (s *scanner) quoted() string {
	for end := 1; end < len(s.rest); end++ {
		// GML has no escapes, but some programs write \" within a line.
		escaped := s.rest[end-1] == '\\' && strings.IndexAny(s.rest[end+1:min(end+2, len(s.rest))], "\n]") != 0
		if s.rest[end] == '"' && (!escaped || end == len(s.rest)-1) {
			return s.take(end + 1)
		}
	}
	s.fail("this string is never closed")
	return ""
}

// pairs yields the keys and values of the list that has just been opened, or
// of the whole file. A list among them that the caller does not read is skipped.
func (s *scanner) pairs() iter.Seq2[string, value] {
	return func(yield func(string, value) bool) {
		for level := s.depth; s.depth >= level && s.err == nil; {
			switch key := s.token(); {
			case key == "" && s.depth == 0:
				return
			case key == "":
				s.fail("the file ends before a list is closed with ]")
			case key == "]" && s.depth > 0:
				s.depth--
			case strings.ContainsAny(key[:1], `[]"`):
				s.fail("expected a key, found %s", english.Excerpt(key))
			default:
				own := s.depth == level
				if v := s.value(key); own && s.err == nil && !yield(key, v) {
					return
				}
			}
		}
	}
}

func (s *scanner) value(key string) value {
	switch text := s.token(); {
	case text == "[":
		s.depth++
		return value{isList: true}
	case text == "" || text == "]":
		s.fail("the key %s has no value", english.Excerpt(key))
		return value{}
	case text[0] == '"':
		return value{text: html.UnescapeString(strings.ReplaceAll(text[1:len(text)-1], `\"`, `"`))}
	default:
		return value{text: text}
	}
}
