package table

import (
	"slices"
	"strings"

	"example.com/wend/internal/lazy"
)

var (
	rule     = lazy.Regexp(`^[\s|+:=]*[-=][\s|+:=-]*$`)
	emphasis = lazy.Regexp("^(\\*\\*|`)(.+?)(\\*\\*|`)$")
)

// IsDrawn reports whether a text holds a table drawn with bars, as in Markdown.
func IsDrawn(text string) bool { return len(drawnTables(text)) > 0 }

// drawnTables returns each table, as a row of headings over a rule, and the rows below it.
func drawnTables(text string) (tables [][]row) {
	if !strings.Contains(text, "|") || !strings.Contains(text, "-") {
		return nil
	}
	lines, within := strings.Split(text, "\n"), false
	isRule := func(i int) bool {
		return i < len(lines) && strings.ContainsAny(lines[i], "|+") && rule().MatchString(lines[i])
	}
	for i, line := range lines {
		switch line = strings.TrimSpace(line); {
		case line == "" || isRule(i):
		case !strings.Contains(line, "|"):
			within = false
		case isRule(i+1) && (!within || strings.TrimSpace(lines[i-1]) == ""):
			tables, within = append(tables, []row{drawnRow(line, i+1)}), true
		case within:
			tables[len(tables)-1] = append(tables[len(tables)-1], drawnRow(line, i+1))
		}
	}
	return tables
}

func drawnRow(line string, number int) row {
	const hidden = "\x00" // which no text holds
	line = strings.TrimSuffix(strings.TrimPrefix(strings.ReplaceAll(line, `\|`, hidden), "|"), "|")
	r := row{line: number}
	for cell := range strings.SplitSeq(line, "|") {
		r.cells = append(r.cells, emphasis().ReplaceAllString(strings.TrimSpace(strings.ReplaceAll(cell, hidden, "|")), "$2"))
	}
	return r
}

// chooseDrawn takes the first table whose headings name the ends of edges, or else the first.
func (s *sheet) chooseDrawn(tables [][]row) {
	chosen := max(0, slices.IndexFunc(tables, func(rows []row) bool { return rows[0].namesEnds() }))
	s.rows = slices.DeleteFunc(tables[chosen], func(r row) bool { return r.width() == 0 })
	if len(tables) > 1 && len(s.rows) > 0 {
		s.n.Note("", "the file holds several tables, and only the one at line %d was read", s.rows[0].line)
	}
}

var (
	nestedNumbers = lazy.Regexp(`^\s*\[\s*\[[-\d\s.,\[\]]*\]\s*$`)
	tuples        = lazy.Regexp(`^(\s*\([^()\n]*,[^()\n]*\)[ ,]*\n)+\s*$`)
	brackets      = lazy.Regexp(`\][\s,]*\[`)
)

// IsArray reports whether a text is rows of numbers in brackets, as Python prints them.
func IsArray(text string) bool { return nestedNumbers().MatchString(text) }

// withoutBrackets returns such rows, or a tuple on each line, as a plain table.
func withoutBrackets(text string) string {
	if strings.HasPrefix(strings.TrimSpace(text), "(") && tuples().MatchString(text+"\n") {
		return strings.NewReplacer("(", "", ")", "", "'", `"`).Replace(text)
	}
	if !IsArray(text) {
		return text
	}
	return strings.NewReplacer("[", "", "]", "", ",", " ").Replace(brackets().ReplaceAllString(strings.ReplaceAll(text, "\n", " "), "\n"))
}
