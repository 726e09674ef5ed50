package report

import (
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"

	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/cmd/wend/internal/exit"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// A Search is one run of a textbook's method.
type Search struct {
	Method stategraph.Method
	*puzzles.Findings
	// Order lists the labels of the states taken, if they were asked for.
	Order []string
	// Stopped says which limit ended the search, which then has no findings.
	Stopped string
}

// Searched reports what a method found, with its trace if it has one. Given a format, the text is the trace alone.
func Searched(ctx context.Context, about puzzles.Description, s Search, format TableFormat) Report {
	var r Report
	switch {
	case s.Stopped != "":
		r = Failure(exit.Limit, s.Stopped)
	case s.Unsolvable != nil:
		r = Unsolvable(ctx, about, s.Unsolvable)
	default:
		r.Data = func() Record { return append(Record{{"status", "solved"}}, solutionData(about, s.Solution)...) }
		r.Text = func(out console.Printer) { out.Heading(about.Title, s.verdict(about)) }
		r.Brief = func() string { return s.effort(about) + "; " + briefly(about, s.Solution) }
	}
	data, heading := r.Data, r.Text
	r.Data = func() Record { return append(data(), s.data()...) }
	r.Text = func(out console.Printer) {
		if format != "" {
			s.trace(about).write(out, format)
			return
		}
		heading(out)
		s.writeDetails(out, about)
	}
	return r
}

func (s Search) data() Record {
	r := Record{{"method", s.Method}}
	switch {
	case s.Findings == nil:
	case s.Method.IsForGames():
		r = append(r, field{"value", s.Value}, field{"visited", s.Taken}, field{"leaves", s.Leaves})
	case s.Solution == nil || math.IsNaN(s.Least):
		r = append(r, field{"expanded", s.Taken}, field{"frontier", s.Widest})
	default:
		r = append(r, field{"expanded", s.Taken}, field{"frontier", s.Widest}, field{"best", s.IsBest()})
	}
	if s.Order != nil {
		r = append(r, field{"order", s.Order})
	}
	return r
}

func (s Search) verdict(about puzzles.Description) string {
	if s.Method.IsForGames() {
		return fmt.Sprintf("%s gives the value %s (%s)", s.Name, decimal(s.Value), about.Stake)
	}
	found := fmt.Sprintf("%s found a route of %s", s.Name, measure(about, s.Solution.Len, s.Solution.Cost))
	switch {
	case s.IsBest():
		return found + ", which is a " + about.Best() + " one"
	case math.IsNaN(s.Least):
		return found + "; whether that is a " + about.Best() + " one would take too long to tell"
	case about.HasCosts:
		return found + ", but the cheapest costs " + figure(s.Least)
	}
	return found + ", but the shortest has " + figure(s.Least)
}

func (s Search) effort(about puzzles.Description) string {
	if s.Method.IsForGames() {
		return fmt.Sprintf("visited %s, of which %s are leaves", english.Count(s.Taken, about.Noun), english.Number(s.Leaves))
	}
	return fmt.Sprintf("took %s, with at most %s in the frontier", english.Count(s.Taken, about.Noun), english.Number(s.Widest))
}

func (s Search) writeDetails(out console.Printer, about puzzles.Description) {
	out.Line("It %s.", s.effort(about))
	if s.Heuristic != "" {
		out.Line("h is %s.", s.Heuristic)
	}
	if s.Steps != nil {
		out.Line("")
		s.trace(about).write(out, "")
	}
	const longestListed = 100
	switch {
	case s.Solution == nil:
	case s.Solution.Len > longestListed:
		out.Section(briefly(about, s.Solution))
	case s.Steps != nil:
		out.Line("")
		out.Table(moveRows(about, s.Solution))
	default:
		writeSolution(out, about, s.Solution)
	}
}

// figure writes a cost, an estimate or a value as a textbook does.
func figure(x float64) string {
	return strings.NewReplacer("+Inf", "∞", "-Inf", "−∞").Replace(strconv.FormatFloat(roundCost(x), 'f', -1, 64))
}

// Compared reports several methods side by side, after the trace of each that has one.
func Compared(about puzzles.Description, searches []Search, format TableFormat) (r Report) {
	rows := table{{"method", "value", "visited", "leaves", "taken", "widest frontier", "moves", "cost", "best"}}
	for _, s := range searches {
		row := make([]string, len(rows[0]))
		switch row[0] = string(s.Method); {
		case s.Stopped != "":
			row[8], r.Status = s.Stopped, exit.Limit
		case s.Method.IsForGames():
			row[1], row[2], row[3] = decimal(s.Value), strconv.Itoa(s.Taken), strconv.Itoa(s.Leaves)
		case s.Solution == nil:
			row[4], row[5], row[8], r.Status = strconv.Itoa(s.Taken), strconv.Itoa(s.Widest), "no solution", max(r.Status, exit.No)
		default:
			row[4], row[5], row[6], row[8] = strconv.Itoa(s.Taken), strconv.Itoa(s.Widest), strconv.Itoa(s.Solution.Len), s.bestInAWord()
			if about.HasCosts {
				row[7] = figure(s.Solution.Cost)
			}
		}
		rows = append(rows, row)
	}
	r.Text = func(out console.Printer) {
		if format == "" {
			out.Heading(about.Title, english.Count(len(searches), "method")+" compared")
			out.Line("")
		}
		for _, s := range searches {
			if s.Findings != nil && s.Steps != nil {
				if format == "" {
					out.Line("%s:", english.Sentence(s.Name))
				}
				s.trace(about).write(out, format)
				out.Line("")
			}
		}
		rows.trimmed().write(out, format)
	}
	return r
}

func (s Search) bestInAWord() string {
	switch {
	case s.IsBest():
		return "yes"
	case math.IsNaN(s.Least):
		return "unknown"
	}
	return "no"
}
