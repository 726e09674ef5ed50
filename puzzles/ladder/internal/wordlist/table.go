package wordlist

import (
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/wend/internal/lazy"
	"example.com/wend/internal/table"
)

// A layout is how a list in plain text is set out, as judged from its first entries.
type layout struct {
	splitter    *table.Splitter // nil if an entry is one cell
	word, count int             // columns; count is -1 if there is none
	everyCell   bool            // each cell is a word
	pointsGroup bool            // a point in a count stands between thousands
	headings    int             // entries before the first word
}

// entries yields the lines that are not blank, rules, comments or Excel's word on its separator.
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
			line, text = cutEntry(text)
			if strings.Trim(line, ",;\t |-:") != "" && !table.IsComment(line) && !strings.HasPrefix(line, "sep=") && !yield(line, false) {
				return
			}
		}
	}
}

var (
	opensCell = lazy.Regexp(`[,;\t]"[^\t]([^"]|"")*$`)
	// restOfCell matches the later lines of a quoted cell, to the end of the line that closes it.
	restOfCell = lazy.Regexp(`\A([^"]|"")*"([,;\t].*)?(\n|\z)`)
)

// cutEntry cuts off a line, or several if a spreadsheet has quoted a definition that holds line breaks.
func cutEntry(text string) (entry, rest string) {
	entry, rest, _ = strings.Cut(text, "\n")
	if strings.Count(entry, `"`)%2 == 1 && opensCell().MatchString(entry) {
		more := restOfCell().FindString(rest)
		return entry + " " + strings.ReplaceAll(more, "\n", " "), rest[len(more):]
	}
	return entry, rest
}

func (l *List) readTable(text string) {
	const sampled = 200
	var sample []string
	for line := range entries(text) {
		if sample = append(sample, line); len(sample) == sampled {
			break
		}
	}
	t := l.judge(sample)
	for line, plain := range entries(text) {
		if t.headings--; t.headings >= 0 {
			if !isNumber(line) { // a Hunspell dictionary begins with its size
				l.skip(heading, line)
			}
			continue
		}
		if plain && t.word == 0 {
			l.keep(line, len(line), 0)
			continue
		}
		switch row := t.split(line); {
		case t.everyCell:
			for _, cell := range row.Filled() {
				l.add(unquote(cell), 0)
			}
		case row.Cell(t.word) == "":
			l.skip(notLetters, line)
		default:
			l.add(stem(row.Cell(t.word)), t.countOf(row))
		}
	}
}

func (l *List) judge(sample []string) layout {
	t := layout{splitter: splitterFor(sample), count: -1}
	rows := make([]table.Row, len(sample))
	for i, line := range sample {
		rows[i] = t.split(line)
	}
	mostly := func(column int, test func(string) bool) bool {
		passed := 0
		for _, row := range rows {
			if test(row.Cell(column)) {
				passed++
			}
		}
		return 2*passed >= len(rows)
	}
	isWord := func(cell string) bool { return l.accepts(stem(cell)) }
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
	isHeaded := t.headings > 0 && t.follow(rows[t.headings-1], rows[t.headings])
	t.pointsGroup = !slices.ContainsFunc(rows[t.headings:], func(row table.Row) bool {
		return strings.Contains(row.Cell(t.count), ".") && !groupedByPoints().MatchString(row.Cell(t.count))
	})
	t.everyCell = t.splitter != nil && t.count < 0 && !isHeaded && l.allWords(rows[t.headings:])
	return t
}

var groupedByPoints = lazy.Regexp(`^[1-9]\d{0,2}(\.\d{3})+$`)

func (t layout) countOf(row table.Row) float64 {
	cell := row.Cell(t.count)
	if t.pointsGroup && strings.Contains(cell, ".") && groupedByPoints().MatchString(cell) {
		cell = strings.ReplaceAll(cell, ".", "")
	}
	count, _ := number(cell)
	return count
}

// firstCell matches an entry up to where a second cell begins.
var firstCell = lazy.Regexp(`^ *[^\t,;| ]*[\t,;| ]+`)

// splitterFor judges by the beginnings of the entries, since a definition may hold any separator.
// It returns nil if most are a single word, so that the odd phrase among them stays whole.
func splitterFor(sample []string) *table.Splitter {
	var beginnings []string
	for _, line := range sample {
		if beginning := firstCell().FindString(strings.Trim(line, " ")); beginning != "" {
			beginnings = append(beginnings, strings.ReplaceAll(beginning, `"`, "")+"…")
		}
	}
	if 2*len(beginnings) <= len(sample) {
		return nil
	}
	return table.NewSplitter(table.Separator(strings.Join(beginnings, "\n")))
}

func (t layout) split(line string) table.Row {
	if t.splitter == nil {
		return table.Row{Cells: []string{strings.Trim(line, ",;\t \u00a0")}}
	}
	return table.Row{Cells: t.splitter.Cells(line)}
}

func unquote(cell string) string {
	if n := len(cell); n >= 2 && cell[0] == cell[n-1] && (cell[0] == '"' || cell[0] == '\'') {
		return strings.TrimSpace(cell[1 : n-1])
	}
	return cell
}

// stem drops what may follow a word: Hunspell's flags, a note or a definition.
func stem(cell string) string {
	cell = unquote(cell)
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

func isNumber(cell string) bool {
	_, ok := number(cell)
	return ok || groupedByPoints().MatchString(cell)
}

var thousandsMarks = strings.NewReplacer(",", "", " ", "", "\u00a0", "", "\u202f", "", "'", "", "_", "")

// isNumbering reports whether a column only counts the rows.
func isNumbering(rows []table.Row, column int) bool {
	steps, last := 0, math.NaN()
	for _, row := range rows {
		n, _ := number(row.Cell(column))
		if n == last+1 {
			steps++
		}
		last = n
	}
	return 2*steps >= len(rows)
}

// countHeadings counts the first rows that are unlike the rest.
func (t layout) countHeadings(rows []table.Row, isWord func(string) bool) int {
	const most = 4
	for i, row := range rows[:min(most, max(len(rows)-1, 0))] {
		cell, below := row.Cell(t.word), rows[i+1].Cell(t.word)
		switch {
		case i > 0 && slices.ContainsFunc(rows[i-1].Cells, isOtherHeading) && len(rows[i-1].Cells) == len(row.Cells):
			return i // there is only one row of headings
		case !isWord(cell) && (i == 0 || len(row.Cells) > 1):
		case t.count >= 0 && len(row.Cells) > 1 && !isNumber(row.Cell(t.count)):
		// "word" may be a word, unless it stands out or stands beside another heading.
		case slices.ContainsFunc(row.Cells, isWordHeading) && (isCapitalised(cell) && !isCapitalised(below) || slices.ContainsFunc(row.Cells, isOtherHeading)):
		default:
			return i
		}
	}
	return min(most, max(len(rows)-1, 0))
}

// follow takes the columns that a row names, and reports whether it is headings and not a title.
// Under headings, numbers rank the words only if they are called counts.
func (t *layout) follow(headings, first table.Row) bool {
	word, count := slices.IndexFunc(headings.Cells, isWordHeading), slices.IndexFunc(headings.Cells, isCountHeading)
	isOfShape := len(headings.Filled()) > 1 && len(headings.Cells) == len(first.Cells) && !slices.ContainsFunc(headings.Cells, isNumber)
	if !isOfShape || isNumber(first.Cell(word)) || IsWord(first.Cell(count)) { // as in "My words" or "Frequency list"
		return false
	}
	if t.count = count; word >= 0 {
		t.word = word
	}
	return true
}

func among(cell string, names ...string) bool { return slices.Contains(names, strings.ToLower(cell)) }

func isWordHeading(cell string) bool {
	return among(cell, "word", "words", "wordlist", "lemma", "term")
}

// countHeading matches the headings of frequencies, such as FREQcount, but not those of ranks or of a word's letters.
var countHeading = lazy.Regexp(`(?i)^(word[ _]?|total[ _]?)?(counts?|occurrences|freq|freqcount|frequency|frequencies|fréquence|häufigkeit|zipf.*)$`)

func isCountHeading(cell string) bool { return countHeading().MatchString(cell) }

func isOtherHeading(cell string) bool {
	return isCountHeading(cell) || among(cell, "definition", "meaning", "pos", "rank", "id")
}

// allWords tells rows of words from words with their definitions: the former
// are all one length, or in alphabetical order, or on a single line.
func (l *List) allWords(rows []table.Row) bool {
	var cells []string
	for _, row := range rows {
		for _, cell := range row.Filled() {
			cells = append(cells, unquote(cell))
		}
	}
	if len(rows) <= 1 {
		return true
	}
	if slices.ContainsFunc(cells, func(cell string) bool { return !l.accepts(cell) }) {
		return false
	}
	sameLength := !slices.ContainsFunc(cells, func(cell string) bool { return Length(cell) != Length(cells[0]) })
	return sameLength || slices.IsSortedFunc(cells, func(a, b string) int { return strings.Compare(Fold(a), Fold(b)) })
}
