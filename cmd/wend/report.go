package main

import (
	"bytes"
	"encoding/json"
	"io"
	"slices"

	"example.com/wend/puzzles"
)

// A report is one result, ready to be printed in any of three ways. Each is a
// function, so that only the one that is wanted costs anything.
type report struct {
	status int
	data   func() record // for --json
	text   func(printer) // in full, for a person
	brief  func() string // on one line, in a batch
}

// A record is a JSON object that keeps its keys in order.
type record []field

type field struct {
	key   string
	value any
}

func (r record) with(facts []puzzles.Fact) record {
	for _, fact := range facts {
		r = append(r, field{fact.Key, fact.Value})
	}
	return r
}

// MarshalJSON implements [json.Marshaler].
func (r record) MarshalJSON() ([]byte, error) {
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	b.WriteByte('{')
	for i, f := range r {
		if i > 0 {
			b.WriteByte(',')
		}
		b.WriteString(`"` + f.key + `":`)
		if err := encoder.Encode(f.value); err != nil {
			return nil, err
		}
		b.Truncate(b.Len() - 1) // the encoder's newline
	}
	b.WriteByte('}')
	return b.Bytes(), nil
}

func (r record) writeLine(w io.Writer) {
	line, err := r.MarshalJSON()
	if err != nil {
		panic(err) // records hold only strings, finite numbers and lists of them
	}
	_, _ = w.Write(append(line, '\n')) // the console's buffer remembers a failure
}

func (c *call) print(r report) {
	if c.gauge.clear(); c.json && r.data != nil {
		r.data().writeLine(c.out)
	} else if !c.json && r.text != nil {
		r.text(printer{c.out, c.style})
	}
	_ = c.out.Flush() // so that it precedes any note; a failure is found at the last flush
}

// failure reports an error that stands in the place of a result.
func (c *call) failure(err error) report {
	status, reason := statusOf(err), c.explain(err)
	word := map[int]string{statusNo: "unsolvable", statusBadInput: "invalid", statusLimit: "limit", statusInterrupted: "interrupted"}[status]
	return report{
		status: status,
		data:   func() record { return record{{"status", word}, {"reason", reason}} },
		brief:  func() string { return word + ": " + reason },
	}
}

// remarks writes a paragraph of the facts that are for a reader.
func (p printer) remarks(facts []puzzles.Fact) {
	for i, fact := range slices.DeleteFunc(slices.Clone(facts), func(f puzzles.Fact) bool { return f.Text == "" }) {
		if i == 0 {
			p.line("")
		}
		if p.line("%s", fact.Text); fact.Sketch != nil {
			p.sketches(fact.Sketch)
		}
	}
}
