package wordlist

import (
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A table is how a list in plain text is laid out, as judged from its first lines.
type table struct {
	separator   byte // between cells: a space for any white space, or 0 for one cell a line
	word, count int  // columns; count is -1 if there is none
	everyCell   bool // each cell is a word
	headings    int  // lines before the first word
}

const sampled = 200

// entries yields the lines that are not blank, comments or Excel's word on its separator.
// With each it says whether that is only a word in a to z, as nearly all are.
func entries(text string) iter.Seq2[string, bool] {
	return func(yield func(string, bool) bool) {
		for text != "" {
			if end := plainPrefix(text); end > 0 && end < len(text) && text[end] == '\n' {
				if !yield(text[:end], true) {
					return
				}
				text = text[end+1:]
				continue
			}
			var line string
			line, text, _ = strings.Cut(text, "\n")
			line = strings.TrimSpace(line)
			if line == "" || line[0] == '#' || line[0] == '%' || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "sep=") {
				continue
			}
			if line = strings.Trim(line, ",;\t "); line != "" && !yield(line, false) { // a sheet's empty cells
				return
			}
		}
	}
}

func (l *List) readTable(text string) {
	var sample []string
	for line := range entries(text) {
		if sample = append(sample, line); len(sample) == sampled {
			break
		}
	}
	t := l.judge(sample)
	var cells []string
	for line, plain := range entries(text) {
		if t.headings--; t.headings >= 0 {
			if _, isSize := number(line); !isSize { // a Hunspell dictionary begins with its size
				l.skip(heading, line)
			}
			continue
		}
		if plain && t.word == 0 {
			l.keep(line, len(line), 0)
			continue
		}
		cells = t.split(cells[:0], line)
		switch {
		case t.everyCell:
			for _, cell := range cells {
				l.add(cell, 0)
			}
		case t.word >= len(cells):
			l.skip(notLetters, line)
		case 0 <= t.count && t.count < len(cells):
			count, _ := number(cells[t.count])
			l.add(stem(cells[t.word]), count)
		default:
			l.add(stem(cells[t.word]), 0)
		}
	}
}

func (l *List) judge(sample []string) table {
	t := table{separator: usualSeparator(sample), count: -1}
	rows := make([][]string, len(sample))
	for i, line := range sample {
		rows[i] = t.split(nil, line)
	}
	mostly := func(column int, test func(string) bool) bool {
		passed := 0
		for _, row := range rows {
			if column < len(row) && test(row[column]) {
				passed++
			}
		}
		return 2*passed >= len(rows)
	}
	isWord := func(cell string) bool { return l.accepts(stem(cell)) }
	isNumber := func(cell string) bool { _, ok := number(cell); return ok }
	const widest = 12
	for column := widest; column >= 0; column-- {
		if mostly(column, isWord) {
			t.word = column
		}
	}
	for column := range widest {
		if column != t.word && t.count < t.word && mostly(column, isNumber) && !isNumbering(rows, column) {
			t.count = column
		}
	}
	t.headings = t.countHeadings(rows, isWord)
	if t.headings > 0 {
		t.follow(rows[t.headings-1])
	}
	t.everyCell = t.separator != 0 && t.count < 0 && l.allWords(rows[t.headings:])
	return t
}

// usualSeparator returns the character that ends the first cell on most lines, or 0.
func usualSeparator(sample []string) byte {
	var votes [256]int
	for _, line := range sample {
		at := strings.IndexAny(line, "\t,;| ")
		if at < 0 {
			votes[0]++
			continue
		}
		if rest := strings.TrimLeft(line[at:], " "); strings.IndexAny(rest, "\t,;|") == 0 {
			at = len(line) - len(rest)
		}
		votes[line[at]]++
	}
	return byte(slices.Index(votes[:], slices.Max(votes[:])))
}

func (t table) split(cells []string, line string) []string {
	switch t.separator {
	case 0:
		return append(cells, unquote(line))
	case ' ':
		for cell := range strings.FieldsSeq(line) {
			cells = append(cells, unquote(cell))
		}
		return cells
	}
	quoted, begin := false, 0
	for i := range len(line) + 1 {
		if i == len(line) || line[i] == t.separator && !quoted {
			cells, begin = append(cells, unquote(strings.TrimSpace(line[begin:i]))), i+1
		} else if line[i] == '"' {
			quoted = !quoted
		}
	}
	return cells
}

func unquote(cell string) string {
	if n := len(cell); n >= 2 && cell[0] == cell[n-1] && (cell[0] == '"' || cell[0] == '\'') {
		return strings.TrimSpace(cell[1 : n-1])
	}
	return cell
}

// stem drops what may follow a word: Hunspell's flags, a note or a definition.
func stem(cell string) string {
	for i := 1; i < len(cell); i++ {
		switch c := cell[i]; {
		case c >= 'a' && c <= 'z':
		case strings.IndexByte("/:=\t,;(", c) >= 0:
			return cell[:i]
		case c == ' ' && !IsWord(strings.Fields(cell[i:] + " .")[0]):
			return cell[:i]
		}
	}
	return cell
}

// number reads a count, with or without marks between its thousands.
func number(cell string) (float64, bool) {
	if cell == "" || cell[0] < '0' || cell[0] > '9' {
		return 0, false
	}
	cell = strings.TrimRight(cell, ".)%")
	if at := strings.LastIndexByte(cell, ','); at >= 0 && (len(cell)-at != 4 || cell[0] == '0') && !strings.Contains(cell[at:], ".") {
		cell = strings.ReplaceAll(cell[:at], ".", "") + "." + cell[at+1:] // a decimal comma
	}
	n, err := strconv.ParseFloat(thousandsMarks.Replace(cell), 64)
	return n, err == nil && !math.IsInf(n, 0)
}

var thousandsMarks = strings.NewReplacer(",", "", " ", "", "\u00a0", "", "\u202f", "", "'", "", "_", "")

// isNumbering reports whether a column only counts the rows.
func isNumbering(rows [][]string, column int) bool {
	steps, last := 0, math.NaN()
	for _, row := range rows {
		if column < len(row) {
			n, _ := number(row[column])
			if n == last+1 {
				steps++
			}
			last = n
		}
	}
	return 2*steps >= len(rows)
}

// countHeadings counts the first rows that are unlike the rest.
func (t table) countHeadings(rows [][]string, isWord func(string) bool) int {
	const most = 4
	for i, row := range rows[:min(most, max(len(rows)-1, 0))] {
		if t.word >= len(row) || !isWord(row[t.word]) && (i == 0 && len(row) == 1 || len(row) > 1) {
			continue
		}
		cell, below := row[t.word], rows[i+1][min(t.word, len(rows[i+1])-1)]
		uncounted := false
		if t.count >= 0 && len(row) > 1 {
			_, counted := number(row[min(t.count, len(row)-1)])
			uncounted = !counted
		}
		// "word" may be a word, unless it stands out or stands beside another heading.
		named := isWordHeading(cell) && (isCapitalised(cell) && !isCapitalised(below) || slices.ContainsFunc(row, isOtherHeading))
		if !uncounted && !named {
			return i
		}
	}
	return min(most, max(len(rows)-1, 0))
}

// follow takes the columns that a row of headings names.
func (t *table) follow(headings []string) {
	if t.separator == ' ' && len(headings) > 2 {
		return // a title
	}
	if column := slices.IndexFunc(headings, isWordHeading); column >= 0 {
		t.word = column
	}
	if column := slices.IndexFunc(headings, isCountHeading); column >= 0 {
		t.count = column
	}
}

func among(cell string, names ...string) bool { return slices.Contains(names, strings.ToLower(cell)) }

func isWordHeading(cell string) bool {
	return among(cell, "word", "words", "wordlist", "lemma", "term")
}

func isCountHeading(cell string) bool {
	return among(cell, "count", "frequency", "freq", "occurrences")
}

func isOtherHeading(cell string) bool {
	return isCountHeading(cell) || among(cell, "definition", "meaning", "pos", "rank", "id")
}

// allWords tells rows of words from words with their definitions: the former
// are all one length, or in alphabetical order, or on a single line.
func (l *List) allWords(rows [][]string) bool {
	cells := slices.Concat(rows...)
	if len(rows) <= 1 {
		return true
	}
	if slices.ContainsFunc(cells, func(cell string) bool { return !l.accepts(cell) }) {
		return false
	}
	sameLength := !slices.ContainsFunc(cells, func(cell string) bool { return Length(cell) != Length(cells[0]) })
	return sameLength || slices.IsSortedFunc(cells, func(a, b string) int { return strings.Compare(Fold(a), Fold(b)) })
}
