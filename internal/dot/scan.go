package dot

import (
	"strings"

	"example.com/wend/internal/textfile"
)

// A tokenKind is a punctuation mark, or one of these.
type tokenKind byte

const (
	endOfText tokenKind = iota
	word                // a bare name or number
	keyword             // whose text is in lower case
	quoted
	html
	edgeOperator
)

type token struct {
	kind tokenKind
	text string
	// at is where it begins in the text, on the given line.
	at, line int
}

func (t *token) isID() bool { return t.kind == word || t.kind == quoted || t.kind == html }

func (t *token) is(name string) bool { return t.kind == keyword && t.text == name }

// A scanner divides DOT into tokens. After an error it gives only the end of the text.
type scanner struct {
	source   string
	at, line int
	token    token
	err      error
}

func (s *scanner) fail(line int, format string, args ...any) {
	s.at, s.token = len(s.source), token{at: len(s.source), line: line}
	if s.err == nil {
		s.err = textfile.Errorf(line, format, args...)
	}
}

// take passes over n bytes, which may hold line breaks.
func (s *scanner) take(n int) string {
	text := s.source[s.at : s.at+n]
	s.at, s.line = s.at+n, s.line+strings.Count(text, "\n")
	return text
}

func (s *scanner) skipSpace() {
	for s.at < len(s.source) {
		switch rest := s.source[s.at:]; rest[0] {
		case '\n':
			s.at, s.line = s.at+1, s.line+1
		case ' ', '\t', '\f', '\v':
			s.at++
		case '#', '/', "\u00a0"[0], "\ufeff"[0]:
			if !s.skipUnusual(rest) {
				return
			}
		default:
			return
		}
	}
}

// skipUnusual skips a comment or an invisible character, if one comes next.
func (s *scanner) skipUnusual(rest string) bool {
	switch {
	case rest[0] == '#', strings.HasPrefix(rest, "//"):
		comment, _, _ := strings.Cut(rest, "\n")
		s.at += len(comment)
	case strings.HasPrefix(rest, "/*"):
		if end := strings.Index(rest[2:], "*/"); end >= 0 {
			s.take(end + len("/**/"))
		} else {
			s.fail(s.line, "this comment is never closed")
		}
	default:
		s.at += len(rest) - len(strings.TrimLeft(rest, "\u00a0\ufeff"))
	}
	return len(s.source)-s.at < len(rest)
}

// advance reads the next token.
func (s *scanner) advance() {
	s.skipSpace()
	t, rest := &s.token, s.source[s.at:]
	*t = token{at: s.at, line: s.line}
	if rest == "" {
		return
	}
	switch n := wordLength(rest); {
	case n > 0:
		t.kind, t.text, s.at = word, rest[:n], s.at+n
		if isKeyword(t.text) {
			t.kind, t.text = keyword, strings.ToLower(t.text)
		}
	case rest[0] == '"':
		s.quoted(rest)
	case rest[0] == '<':
		s.html(rest)
	case strings.HasPrefix(rest, "->"), strings.HasPrefix(rest, "--"):
		t.kind, t.text, s.at = edgeOperator, rest[:2], s.at+2
	case rest[0] < ' ':
		s.fail(s.line, "unexpected character %q", rest[0])
	default:
		t.kind, t.text, s.at = tokenKind(rest[0]), rest[:1], s.at+1
	}
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' || c >= 0x80 }

// wordLength measures a name or a number. As in Graphviz, "2b" is a number and then a name.
func wordLength(text string) (n int) {
	if isLetter(text[0]) {
		for n < len(text) && (isLetter(text[n]) || isDigit(text[n])) {
			n++
		}
		return n
	}
	if text[0] == '-' {
		n++
	}
	digits, point := 0, false
	for ; n < len(text) && (isDigit(text[n]) || text[n] == '.' && !point); n++ {
		if text[n] == '.' {
			point = true
		} else {
			digits++
		}
	}
	return n * min(digits, 1)
}

// unquote undoes the only two escapes that the parser knows. Labels have more.
func unquote(escape string) string {
	switch escape[1] {
	case '"':
		return `"`
	case '\n':
		return ""
	}
	return escape
}

func (s *scanner) quoted(rest string) {
	for end, escaped := 1, false; end < len(rest); end++ {
		switch rest[end] {
		case '\\':
			end++
			escaped = escaped || end < len(rest) && (rest[end] == '"' || rest[end] == '\n')
		case '"':
			s.token.kind, s.token.text = quoted, s.take(end + 1)[1:end]
			if escaped {
				s.token.text = replaceEscapes(s.token.text, unquote)
			}
			return
		}
	}
	s.fail(s.line, "this string is never closed")
}

func (s *scanner) html(rest string) {
	for end, depth := 1, 1; end < len(rest); end++ {
		switch rest[end] {
		case '<':
			depth++
		case '>':
			depth--
		}
		if depth == 0 {
			s.token.kind, s.token.text = html, s.take(end + 1)[1:end]
			return
		}
	}
	s.fail(s.line, "this HTML label is never closed")
}
