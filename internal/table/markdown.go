package table

import (
	"strings"

	"example.com/wend/internal/lazy"
)

var (
	rule     = lazy.Regexp(`^[\s|+:=]*[-=][\s|+:=-]*$`)
	emphasis = lazy.Regexp("^(\\*\\*|`)(.+?)(\\*\\*|`)$")
)

// Markdown returns the tables that a text draws with bars. The first row of each is its headings.
func Markdown(text string) (tables [][]Row) {
	if !strings.Contains(text, "|") || !strings.Contains(text, "--") && !strings.Contains(text, "-|") {
		return nil
	}
	lines := strings.Split(text, "\n")
	isRule := func(i int) bool {
		return i < len(lines) && strings.ContainsAny(lines[i], "|+") && rule().MatchString(lines[i])
	}
	within, quotes := false, 0
	for i, line := range lines {
		switch line = strings.TrimSpace(line); {
		case strings.Trim(line, "| ") == "" || isRule(i):
		case !strings.Contains(line, "|"):
			within = false
			quotes += strings.Count(line, `"`)
		case quotes%2 == 1 && tables == nil: // this is a quoted cell of some other table
			quotes += strings.Count(line, `"`)
		case isRule(i+1) && (!within || strings.TrimSpace(lines[i-1]) == ""):
			tables, within = append(tables, []Row{markdownRow(line, i+1)}), true
		case within:
			tables[len(tables)-1] = append(tables[len(tables)-1], markdownRow(line, i+1))
		}
	}
	return tables
}

// markdownRow is not a [Splitter]'s work, since Markdown has no quoting but a backslash before a bar.
func markdownRow(line string, number int) Row {
	const escapedBar = "\x00" // which no text holds
	line = strings.TrimSuffix(strings.TrimPrefix(strings.ReplaceAll(line, `\|`, escapedBar), "|"), "|")
	r := Row{Line: number}
	for cell := range strings.SplitSeq(line, "|") {
		cell = strings.TrimSpace(strings.ReplaceAll(cell, escapedBar, "|"))
		r.Cells = append(r.Cells, emphasis().ReplaceAllString(cell, "$2"))
	}
	return r
}
