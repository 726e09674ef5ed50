package report

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles/catalog"
)

// An Answer is the report on one puzzle of a batch, as plain data.
type Answer struct {
	catalog.Item
	lines []Record
}

// NewAnswer takes from a report all that a table or JSON needs.
func NewAnswer(item catalog.Item, r Report) Answer {
	a := Answer{Item: catalog.Item{File: item.File, Line: item.Line, Settings: item.Settings}}
	for _, part := range append(slices.Clip(r.Parts), r) {
		if part.Data != nil {
			a.lines = append(a.lines, part.Data())
		}
	}
	return a
}

// settings gives each value as a number, if it is written as one.
func (a Answer) settings() (r Record) {
	for _, s := range a.Settings {
		if x, err := strconv.ParseFloat(s.Value, 64); err == nil && !math.IsInf(x, 0) && strconv.FormatFloat(x, 'f', -1, 64) == s.Value {
			r = r.With(s.Name, x)
		} else {
			r = r.With(s.Name, s.Value)
		}
	}
	return r
}

// WriteLines writes the answer as JSON.
func (a Answer) WriteLines(w io.Writer) {
	for _, line := range a.lines {
		if a.Settings != nil {
			line = append(Record{{"sweep", a.settings()}}, line...)
		}
		line.WriteLine(w)
	}
}

// tabled lists the keys that are worth a column, in order. A list is given by its length.
var tabled = []string{
	"par", "length", "cost", "count", "value", "expanded", "states", "edges", "depth", "widest", "diameter",
	"lost_share", "bottlenecks", "win_chance", "expected_moves", "view",
}

// row returns what tells the answer from the others, and then its figures or the reason that it has none.
func (a Answer) row() Record {
	row := a.settings()
	if row == nil {
		row = Record{{"line", a.Line}}
	}
	own := len(row)
	for _, line := range a.lines {
		if property, ok := line.find("property"); ok {
			row = row.With(fmt.Sprint(property), verdictIn(line))
			continue
		}
		for _, key := range tabled {
			value, ok := line.find(key)
			if _, isTaken := row[:own].find(key); ok && isTaken {
				row = row.With(key+" found", figureOf(value))
			} else if ok {
				row = row.With(key, figureOf(value))
			}
		}
		if reason, ok := line.find("reason"); ok {
			status, _ := line.find("status")
			row = row.With(problem, fmt.Sprint(status, ": ", reason))
		}
	}
	return row
}

const problem = "problem"

func figureOf(value any) any {
	if list, ok := value.([]string); ok {
		return len(list)
	}
	return value
}

func verdictIn(line Record) string {
	length, _ := line.find("length")
	switch holds, _ := line.find("holds"); holds {
	case true:
		return "holds"
	case false:
		return "violated in " + english.Count(length, "move")
	}
	return "undecided"
}

func (r Record) find(key string) (any, bool) {
	if i := slices.IndexFunc(r, func(f field) bool { return f.key == key }); i >= 0 {
		return r[i].value, true
	}
	return nil, false
}

// Sort orders answers by a column or by any other key, downwards if a minus comes first. Those that lack it come last.
func Sort(answers []Answer, key string) error {
	if key == "" {
		return nil
	}
	key, isDown := strings.CutPrefix(key, "-")
	type keyed struct {
		Answer
		text   string
		number float64
		has    bool
	}
	all, known := make([]keyed, len(answers)), []string{}
	for i, a := range answers {
		fields := slices.Concat(append([]Record{a.row()}, a.lines...)...)
		for _, f := range fields {
			if !slices.Contains(known, f.key) {
				known = append(known, f.key)
			}
		}
		value, has := fields.find(key)
		all[i] = keyed{Answer: a, text: fmt.Sprint(figureOf(value)), has: has}
		all[i].number, _ = strconv.ParseFloat(all[i].text, 64) // 0 for any text
	}
	if !slices.Contains(tabled, key) || !slices.Contains(known, "reason") { // a key may be missing because all that would have it failed
		if err := suggest.Check("key to sort by", key, known); err != nil {
			return err
		}
	}
	slices.SortStableFunc(all, func(a, b keyed) int {
		switch {
		case a.has != b.has && a.has:
			return -1
		case a.has != b.has:
			return 1
		case isDown:
			a, b = b, a
		}
		return cmp.Or(cmp.Compare(a.number, b.number), strings.Compare(a.text, b.text))
	})
	for i, k := range all {
		answers[i] = k.Answer
	}
	return nil
}

// Table reports a batch as one, with a row for each answer.
func Table(answers []Answer, format TableFormat) Report {
	rows, keys := make([]Record, len(answers)), []string{}
	for i, a := range answers {
		rows[i] = a.row()
		after := len(keys)
		for _, f := range slices.Backward(rows[i]) { // a new column goes before the one that follows it
			if at := slices.Index(keys, f.key); at >= 0 {
				after = at
			} else {
				keys = slices.Insert(keys, after, f.key)
			}
		}
	}
	if at := slices.Index(keys, problem); at >= 0 {
		keys = append(slices.Delete(keys, at, at+1), problem)
	}
	t := table{keys}
	for i, row := range rows {
		cells := make([]string, len(keys))
		for k, f := range row {
			if cells[slices.Index(keys, f.key)] = cellOf(f, format); k < len(answers[i].Settings) {
				cells[slices.Index(keys, f.key)] = answers[i].Settings[k].Value
			}
		}
		t = append(t, cells)
	}
	return Report{Text: func(out console.Printer) { t.write(out, format) }}
}

// cellOf writes a figure for a reader or, in CSV, in full.
func cellOf(f field, format TableFormat) string {
	x, isFloat := f.value.(float64)
	_, isText := f.value.(string)
	switch {
	case isFloat && format == "csv":
		return strconv.FormatFloat(x, 'g', -1, 64)
	case format == "csv", isText && f.key != "count", f.key == "view", f.key == "line":
		return fmt.Sprint(f.value)
	case f.key == "lost_share" && x < 1:
		return strconv.FormatFloat(min(100*x, 99.9), 'f', 1, 64) + "%"
	case f.key == "lost_share":
		return "100%"
	case f.key == "win_chance" || f.key == "expected_moves":
		return english.Rounded(x)
	case isFloat:
		return decimal(x)
	}
	return english.Number(f.value)
}
