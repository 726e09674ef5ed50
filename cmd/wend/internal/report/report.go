// Package report words the library's results: as JSON, in full, and on one line.
// Each verb's reports are in a file of its name.
package report

import (
	"slices"
	"strings"

	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/cmd/wend/internal/exit"
	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/note"
)

// A Report is one result, ready to be printed in any of three ways. Each is a
// function, so that only the one that is wanted costs anything.
type Report struct {
	Status int
	Data   func() Record         // for --json
	Text   func(console.Printer) // in full, for a person
	Brief  func() string         // on one line, in a batch
	// Parts are printed before it, each as a report of its own.
	Parts []Report
}

// Failure reports an error that stands in the place of a result.
func Failure(status int, reason string) Report {
	word := map[int]string{exit.No: "unsolvable", exit.BadInput: "invalid", exit.Limit: "limit", exit.Interrupted: "interrupted"}[status]
	return Report{
		Status: status,
		Data:   func() Record { return Record{{"status", word}, {"reason", reason}} },
		Brief:  func() string { return word + ": " + reason },
	}
}

// writeRemarks writes a paragraph of the facts that are for a reader.
func writeRemarks(out console.Printer, facts []puzzles.Fact) {
	for i, fact := range slices.DeleteFunc(slices.Clone(facts), func(f puzzles.Fact) bool { return f.Text == "" }) {
		if i == 0 {
			out.Line("")
		}
		sentence := strings.TrimSuffix(fact.Text, ".")
		out.Line("%s%s", flags.Spell(note.Note{Text: sentence, Option: fact.Option}), fact.Text[len(sentence):])
		if fact.Sketch != nil {
			out.Sketches(fact.Sketch)
		}
	}
}
