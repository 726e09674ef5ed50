package report

import (
	"bytes"
	"encoding/json"
	"io"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
)

// A Record is a JSON object that keeps its keys in order.
type Record []field

type field struct {
	key   string
	value any
}

// With returns the record with one more key.
func (r Record) With(key string, value any) Record { return append(r, field{key, value}) }

func (r Record) withIf(condition bool, key string, value any) Record {
	if condition {
		return r.With(key, value)
	}
	return r
}

func (r Record) withFacts(facts []puzzles.Fact) Record {
	for _, fact := range facts {
		r = append(r, field{fact.Key, fact.Value})
	}
	return r
}

// MarshalJSON implements [json.Marshaler].
func (r Record) MarshalJSON() ([]byte, error) {
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	b.WriteByte('{')
	for i, f := range r {
		if i > 0 {
			b.WriteByte(',')
		}
		for k, part := range []any{f.key, f.value} {
			if err := encoder.Encode(part); err != nil {
				return nil, err
			}
			if b.Truncate(b.Len() - 1); k == 0 { // the encoder's newline
				b.WriteByte(':')
			}
		}
	}
	b.WriteByte('}')
	return b.Bytes(), nil
}

// WriteLine writes the record as a line of JSON.
func (r Record) WriteLine(w io.Writer) {
	line, err := r.MarshalJSON()
	if err != nil {
		panic(err) // records hold only strings, finite numbers and lists of them
	}
	_, _ = io.WriteString(w, english.VisibleJSON(line)+"\n") // the console's buffer remembers a failure
}
