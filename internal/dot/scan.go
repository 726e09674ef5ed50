package dot

import (
	"strings"

	"example.com/wend/internal/textfile"
)

// A tokenKind is a punctuation mark, or one of these.
type tokenKind byte

const (
	endOfText tokenKind = iota
	word                // a bare name, number or keyword
	quoted
	html
	edgeOperator
)

type token struct {
	kind tokenKind
	text string
	line int
}

func (t token) isID() bool {
	return t.kind == word && !isKeyword(t.text) || t.kind == quoted || t.kind == html
}

func (t token) is(keyword string) bool { return t.kind == word && strings.EqualFold(t.text, keyword) }

// A scanner divides DOT into tokens. After an error it gives only the end of the text.
type scanner struct {
	rest string
	line int
	err  error
}

func (s *scanner) fail(line int, format string, args ...any) {
	if s.rest = ""; s.err == nil {
		s.err = textfile.Errorf(line, format, args...)
	}
}

func (s *scanner) take(n int) string {
	text := s.rest[:n]
	s.rest, s.line = s.rest[n:], s.line+strings.Count(text, "\n")
	return text
}

func (s *scanner) skipSpace() {
	for {
		s.take(len(s.rest) - len(strings.TrimLeft(s.rest, " \t\n\f\v\u00a0\ufeff")))
		switch {
		case strings.HasPrefix(s.rest, "#"), strings.HasPrefix(s.rest, "//"):
			comment, _, _ := strings.Cut(s.rest, "\n")
			s.take(len(comment))
		case strings.HasPrefix(s.rest, "/*"):
			end := strings.Index(s.rest[2:], "*/")
			if end < 0 {
				s.fail(s.line, "this comment is never closed")
				return
			}
			s.take(end + len("/**/"))
		default:
			return
		}
	}
}

func (s *scanner) next() token {
	s.skipSpace()
	t := token{line: s.line}
	switch {
	case s.rest == "":
	case s.rest[0] == '"':
		t.kind, t.text = quoted, s.quoted()
	case s.rest[0] == '<':
		t.kind, t.text = html, s.html()
	case strings.HasPrefix(s.rest, "->"), strings.HasPrefix(s.rest, "--"):
		t.kind, t.text = edgeOperator, s.take(2)
	case s.wordLength() > 0:
		t.kind, t.text = word, s.take(s.wordLength())
	case s.rest[0] < ' ':
		s.fail(s.line, "unexpected character %q", s.rest[0])
	default:
		t.text = s.take(1)
		t.kind = tokenKind(t.text[0])
	}
	return t
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' || c >= 0x80 }

// wordLength measures a name or a number. As in Graphviz, "2b" is a number and then a name.
func (s *scanner) wordLength() (n int) {
	span := func(test func(byte) bool) (found int) {
		for ; n < len(s.rest) && test(s.rest[n]); n++ {
			found++
		}
		return found
	}
	if span(isLetter) > 0 {
		span(func(c byte) bool { return isLetter(c) || isDigit(c) })
		return n
	}
	if s.rest[0] == '-' {
		n++
	}
	digits := span(isDigit)
	if n < len(s.rest) && s.rest[n] == '.' {
		n++
		digits += span(isDigit)
	}
	return n * min(digits, 1)
}

var stringEscapes = strings.NewReplacer(`\\`, `\\`, `\"`, `"`, "\\\n", "")

func (s *scanner) quoted() string {
	for end := 1; end < len(s.rest); end++ {
		switch s.rest[end] {
		case '\\':
			end++
		case '"':
			return stringEscapes.Replace(s.take(end + 1)[1:end])
		}
	}
	s.fail(s.line, "this string is never closed")
	return ""
}

func (s *scanner) html() string {
	for end, depth := 1, 1; end < len(s.rest); end++ {
		switch s.rest[end] {
		case '<':
			depth++
		case '>':
			if depth--; depth == 0 {
				return s.take(end + 1)[1:end]
			}
		}
	}
	s.fail(s.line, "this HTML label is never closed")
	return ""
}
