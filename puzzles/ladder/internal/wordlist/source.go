package wordlist

import (
	"iter"
	"strconv"
	"strings"

	"example.com/wend/internal/lazy"
	"example.com/wend/internal/textfile"
)

// arrayStart finds an array of strings that is assigned, exported or stands alone, or
// a string that is split. A definition that quotes a word in brackets is none of these.
var arrayStart = lazy.Regexp(`(?m)` +
	`(^|=\s*(new )?(\w*\[\])?[\w.<>]*|\b(default|return)\s)[ \t]*` + // what leads up to it
	`([\[({]\s*((//|#).*\s*|/\*.*\*/\s*)*)+` + // its brackets, and comments
	`(\w+\s*:\s*\[?\s*|u)?` + quote + `.*` + quote + `\s*([,:\]}]|$)|` + // its first string
	quote + `\s*\.split\(`)

const quote = "[\"'`]"

// isSource reports whether a text is a program in JavaScript, Python or the like.
func isSource(text string) bool {
	const head = 4 << 10
	ends := text
	if len(text) > 2*head {
		ends = text[:head] + "\n" + text[len(text)-head:]
	}
	return arrayStart().MatchString(ends)
}

// A token is a string, a name, a number or a sign of a program, at an offset.
type token struct {
	text   string
	quoted bool
	at     int
}

// tokens skips white space and comments.
func tokens(text string) iter.Seq[token] {
	return func(yield func(token) bool) {
		for at := 0; at < len(text); {
			rest, length := text[at:], 1
			t := token{at: at}
			switch c := rest[0]; {
			case c <= ' ':
			case c == '#' || strings.HasPrefix(rest, "//"):
				length = through(rest, 1, "\n")
			case strings.HasPrefix(rest, "/*"):
				length = through(rest, 2, "*/")
			case c == '"' || c == '\'' || c == '`':
				t.text, length = quoted(rest)
				t.quoted = true
			default:
				for isNamePart(c) && length < len(rest) && isNamePart(rest[length]) {
					length++
				}
				t.text = rest[:length]
			}
			if at += length; (t.text != "" || t.quoted) && !yield(t) {
				return
			}
		}
	}
}

func isNamePart(c byte) bool {
	return c == '_' || c == '.' || '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z'
}

// through returns the length of a text up to the end of a mark, or all of it.
func through(text string, from int, mark string) int {
	if at := strings.Index(text[from:], mark); at >= 0 {
		return from + at + len(mark)
	}
	return len(text)
}

// quoted reads the string that a text begins with.
func quoted(text string) (value string, length int) {
	mark := text[:1]
	if triple := strings.Repeat(mark, 3); strings.HasPrefix(text, triple) {
		mark = triple
	}
	end := len(mark)
	for end < len(text) && !strings.HasPrefix(text[end:], mark) && (text[end] != '\n' || len(mark) > 1 || mark == "`") {
		if text[end] == '\\' {
			end++
		}
		end++
	}
	end = min(end, len(text))
	value = text[len(mark):end]
	if strings.Contains(value, `\`) {
		if plain, err := strconv.Unquote(`"` + strings.ReplaceAll(value, `\'`, "'") + `"`); err == nil {
			value = plain
		}
	}
	return value, min(end+len(mark), len(text))
}

// A group is what has been read since a bracket opened, in the form that JSON would give it.
type group struct {
	at     int
	isCall bool // its strings are arguments or an index, and no words
	items  []any
	fields map[string]any
	key    string // of the value that comes next
}

func (g *group) add(value any) {
	if _, isText := value.(string); g.key != "" {
		g.fields[g.key], g.key = value, ""
	} else if !isText || !g.isCall {
		g.items = append(g.items, value)
	}
}

func (g *group) value() any {
	if len(g.fields) > 0 {
		return g.fields
	}
	return g.items
}

// readSource takes the words of a program's arrays, tuples, sets and dictionaries, as it would those of JSON.
func (l *List) readSource(text string) error {
	const deepest = 100
	open := []*group{{isCall: true, fields: map[string]any{}}}
	var last token
	for t := range tokens(text) {
		g := open[len(open)-1]
		switch count, isCount := number(t.text); {
		case t.quoted:
			g.add(t.text)
		case isCount:
			g.add(count)
		case t.text == ":" && len(open) > 1 && text[g.at] == '{':
			if g.key = last.text; last.quoted && len(g.items) > 0 {
				g.items = g.items[:len(g.items)-1]
			}
		case t.text == "," || t.text == ";" || t.text == "=":
			g.key = ""
		case t.text == ".split" && last.quoted:
			if !g.isCall && len(g.items) > 0 {
				g.items = g.items[:len(g.items)-1]
			}
			var words []any
			for word := range strings.FieldsFuncSeq(last.text, func(r rune) bool { return r <= ' ' || strings.ContainsRune(",;|", r) }) {
				words = append(words, word)
			}
			g.add(words)
		case t.text == "[" || t.text == "(" || t.text == "{":
			if len(open) > deepest {
				return textfile.Errorf(lineAt(text, t.at), "brackets are nested more than %d deep", deepest)
			}
			follows := t.at > 0 && (isNamePart(text[t.at-1]) || text[t.at-1] == ')' || text[t.at-1] == ']')
			open = append(open, &group{at: t.at, isCall: follows && t.text != "{" || t.text == "{" && last.text == ")", fields: map[string]any{}})
		case (t.text == "]" || t.text == ")" || t.text == "}") && len(open) > 1:
			open = open[:len(open)-1]
			if len(g.items)+len(g.fields) > 0 {
				open[len(open)-1].add(g.value())
			}
		}
		last = t
	}
	if len(open) > 1 {
		return textfile.Errorf(lineAt(text, open[1].at), "the %c here is never closed, so the list may be cut short", text[open[1].at])
	}
	for _, array := range open[0].items {
		before := l.size()
		if l.addJSON(array); l.size() > before {
			l.arrays++
		}
	}
	return nil
}

func lineAt(text string, offset int) int { return 1 + strings.Count(text[:offset], "\n") }
