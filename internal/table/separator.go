package table

import (
	"strings"

	"example.com/wend/internal/lazy"
)

// separators is in order of preference: the earlier are less likely to stand within a cell.
const separators = "\t;|,"

var (
	quoted = lazy.Regexp(`"[^"]*"`)
	// lastNumber matches a line whose only commas are those of a number after a space, as in "A B 1,5".
	lastNumber = lazy.Regexp(`^([^,]* )\d+(,\d+|(,\d{3})+(\.\d+)?)$`)
)

// Separator returns whichever of tab, semicolon, bar and comma is on the most of a text's first
// lines, outside quotes and comments. Since names have spaces too, it returns a space only if that
// is on over twice as many lines, or if there is nothing else. Excel's first line "sep=;" overrules it.
func Separator(text string) rune {
	if first, _, _ := strings.Cut(text, "\n"); declaredSeparator(first) != 0 {
		return declaredSeparator(first)
	}
	lines := sample(text)
	best, most := ' ', 0
	for _, separator := range separators {
		if count := countHolding(lines, separator); count > most {
			best, most = separator, count
		}
	}
	if countHolding(lines, ' ') > 2*most {
		return ' '
	}
	return best
}

// declaredSeparator returns the separator that a line such as "sep=;" names, or 0.
func declaredSeparator(line string) rune {
	rest, declares := strings.CutPrefix(line, "sep=")
	if !declares || rest == "" || !strings.Contains(separators, rest[:1]) {
		return 0
	}
	return rune(rest[0])
}

// sample returns the first lines of a text, without the parts in which no separator counts.
func sample(text string) (lines []string) {
	const mostLines = 200
	for line := range strings.Lines(text) {
		if line = strings.Trim(line, " \n"); line != "" && !IsComment(line) {
			lines = append(lines, line)
		}
		if len(lines) == mostLines {
			break
		}
	}
	if lines == nil {
		first, _, _ := strings.Cut(text, "\n")
		lines = []string{first} // it may be a row of a board, with # for a wall
	}
	lines = strings.Split(quoted().ReplaceAllString(strings.Join(lines, "\n"), `""`), "\n")
	for i, line := range lines {
		lines[i] = lastNumber().ReplaceAllString(line, "${1}0")
	}
	return lines
}

func countHolding(lines []string, separator rune) (count int) {
	for _, line := range lines {
		if strings.ContainsRune(line, separator) {
			count++
		}
	}
	return count
}
