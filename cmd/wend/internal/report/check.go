package report

import (
	"fmt"

	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/cmd/wend/internal/exit"
	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/attempt"
)

// Verdict reports on an attempt.
func Verdict(about puzzles.Description, v attempt.Verdict) Report {
	r := Report{
		Data:  func() Record { return verdictData(about, v) },
		Text:  func(out console.Printer) { out.Heading(about.Title, verdictText(about, v)) },
		Brief: func() string { return verdictText(about, v) },
	}
	if !v.Valid() {
		r.Status = exit.No
	}
	return r
}

// Rejection reports on an attempt that could not even be followed.
func Rejection(reason string) Report {
	return Report{
		Status: exit.No,
		Data:   func() Record { return Record{{"valid", false}, {"reason", reason}} },
		Brief:  func() string { return reason },
	}
}

// Submission puts a verdict on one line, with whose attempt it was and, if there is a title, at what.
func Submission(s attempt.Submission, title string, verdict Report) Report {
	r, who := Record{{"line", s.Line}}, fmt.Sprint("line ", s.Line)
	if s.Name != "" {
		r, who = r.With("name", s.Name), s.Name
	}
	if title != "" {
		r, who = r.With("title", title), who+" ("+title+")"
	}
	return Report{
		Status: verdict.Status,
		Data:   func() Record { return append(r, verdict.Data()...) },
		Text:   func(out console.Printer) { out.Line("%s: %s", who, verdict.Brief()) },
	}
}

func verdictData(about puzzles.Description, v attempt.Verdict) Record {
	r := Record{{"valid", v.Valid()}, {"length", len(v.Moves)}}
	if v.Par != nil {
		r = append(r, field{"par", v.Par.Len})
	}
	if v.Par != nil && about.HasCosts {
		r = append(r, field{"cost", roundCost(v.Cost)}, field{"par_cost", roundCost(v.Par.Cost)})
	}
	if v.ParLost != 0 {
		r = append(r, field{"par_lost", v.ParLost})
	}
	if v.Hint != nil {
		r = append(r, field{"hint", v.Hint.Move(1).Brief()})
	}
	if v.FirstBad != 0 {
		return append(r, field{"first_bad", v.FirstBad}, field{"reason", flags.Spell(v.Reason)})
	} else if !v.Valid() {
		return append(r, field{"reason", verdictText(about, v)})
	}
	return r
}

func verdictText(about puzzles.Description, v attempt.Verdict) string {
	if v.FirstBad != 0 {
		return fmt.Sprintf("move %d is illegal: %s", v.FirstBad, flags.Spell(v.Reason))
	}
	length := measure(about, len(v.Moves), v.Cost)
	if about.IsGame() {
		return gameVerdict(v, length)
	}
	if v.Par == nil {
		return "unfinished after " + length + ", and the puzzle has no solution"
	}
	par := "par is " + measure(about, v.Par.Len, v.Par.Cost)
	if v.ParLost != 0 {
		par += fmt.Sprintf(", and was lost at move %d (%s)", v.ParLost, v.Moves[v.ParLost-1].Brief())
	}
	switch {
	case v.Valid() && v.ParLost == 0:
		return "solved in " + length + ", which is par"
	case v.Valid():
		return "solved in " + length + "; " + par
	case v.Hint == nil:
		return "unfinished after " + length + ", and it can no longer be won; " + par
	}
	return fmt.Sprintf("unfinished after %s; %s. Hint: %s, with %s to go", length, par, v.Hint.Move(1).Brief(), english.Count(v.Hint.Len, "move"))
}

func gameVerdict(v attempt.Verdict, length string) string {
	quality := "every move was a best one"
	if v.ParLost != 0 {
		quality = fmt.Sprintf("the first mistake was move %d (%s)", v.ParLost, v.Moves[v.ParLost-1].Brief())
	}
	if v.Valid() {
		return fmt.Sprintf("played to the end in %s; %s", length, quality)
	}
	return fmt.Sprintf("unfinished after %s; %s. Hint: %s", length, quality, v.Hint.Move(1).Brief())
}
