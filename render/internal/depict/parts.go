package depict

import (
	"slices"
	"strconv"
	"strings"

	"example.com/wend/internal/each"
	"example.com/wend/internal/variables"
	"example.com/wend/puzzles/picture"
)

// What is written where there is no item, and for a part that a state lacks.
const emptyCell, absentCell = "–", "(absent)"

// A record is a state taken apart.
type record []field

// A field is a part of a state, with at least one cell.
type field struct {
	key   fieldKey
	cells []string
	isSet bool
}

// A fieldKey finds the same part in another state. Parts with one name, or none, are counted from 0.
type fieldKey struct {
	name  string
	count int
}

func newRecord(parts []picture.Part) (r record) {
	counts := map[string]int{}
	for _, part := range parts {
		cells := each.Of(part.Cells, func(text string) string { return quotedIf(text == emptyCell || text == absentCell, text) })
		if len(cells) == 0 {
			cells = []string{emptyCell}
		}
		r = append(r, field{fieldKey{part.Name, counts[part.Name]}, cells, part.IsSet})
		counts[part.Name]++
	}
	return r
}

func quotedIf(condition bool, text string) string {
	if condition {
		return "“" + text + "”"
	}
	return text
}

// hasParts reports whether the rules take states apart. The first few stand for all, since a start may be empty.
func (p *depiction) hasParts() bool {
	const sampled = 8
	for node := range min(p.Len(), sampled) {
		if len(p.State(node).Parts()) > 0 {
			return true
		}
	}
	return false
}

// partsOf returns a node's parts. A state that has none is quoted whole, so that it cannot pass for another's only part.
func (p *depiction) partsOf(node int) record {
	parts := p.State(node).Parts()
	if len(parts) == 0 {
		parts = []picture.Part{{Cells: []string{quotedIf(true, p.State(node).Text())}}}
	}
	return newRecord(parts)
}

// variableRecords takes apart each node's label, or returns nil unless all are lists of variables.
func (p *depiction) variableRecords() []record {
	labels, values := make([][]variables.Variable, p.Len()), map[string][]string{}
	for node := range labels {
		if labels[node] = variables.Split(p.State(node).Text()); labels[node] == nil {
			return nil
		}
		for _, v := range labels[node] {
			values[v.Name] = append(values[v.Name], v.Value)
		}
	}
	types := map[string]variables.Type{}
	for name, taken := range values {
		types[name] = variables.TypeOf(taken)
	}
	return each.Of(labels, func(label []variables.Variable) record {
		return newRecord(each.Of(label, func(v variables.Variable) picture.Part {
			return picture.Part{Name: v.Name, Cells: types[v.Name].Items(v.Value), IsSet: types[v.Name] == variables.Set}
		}))
	})
}

// get returns a field, which says so if the record lacks it.
func (r record) get(key fieldKey) field {
	if i := slices.IndexFunc(r, func(f field) bool { return f.key == key }); i >= 0 {
		return r[i]
	}
	return field{key: key, cells: []string{absentCell}}
}

func (r record) only(keys []fieldKey) record { return each.Of(keys, r.get) }

// keysOf lists the fields of some records in the order that they are met: those that differ among them, and the rest.
func keysOf(records ...record) (varying, constant []fieldKey) {
	seen := map[fieldKey]bool{}
	for _, r := range records {
		for _, f := range r {
			if seen[f.key] {
				continue
			}
			seen[f.key] = true
			if slices.ContainsFunc(records, func(other record) bool { return !slices.Equal(other.get(f.key).cells, f.cells) }) {
				varying = append(varying, f.key)
			} else {
				constant = append(constant, f.key)
			}
		}
	}
	return varying, constant
}

// A cell is one text in a table.
type cell struct {
	text    string
	changed bool
}

// since returns the field's cells, and marks those that are new since an earlier record, which may be nil.
// If it has only lost items, an empty cell at its end takes the mark.
func (f field) since(before record) (cells []cell) {
	old := f.cells
	if before != nil {
		old = before.get(f.key).cells
	}
	unmatched := slices.Clone(old)
	for i, text := range f.cells {
		if !f.isSet && len(old) == len(f.cells) {
			cells = append(cells, cell{text, text != old[i]})
			continue
		}
		match := slices.Index(unmatched, text) // an item that has only made way for another is not new
		if cells = append(cells, cell{text, match < 0}); match >= 0 {
			unmatched = slices.Delete(unmatched, match, match+1)
		}
	}
	if len(cells) < len(old) && !slices.ContainsFunc(cells, func(c cell) bool { return c.changed }) {
		cells = append(cells, cell{emptyCell, true})
	}
	return cells
}

// text writes a record plainly: a line for each field if any has a name, and otherwise with bars between them.
func (r record) text() string {
	separator := " | "
	if slices.ContainsFunc(r, func(f field) bool { return f.key.name != "" }) {
		separator = "\n"
	}
	return strings.Join(each.Of(r, func(f field) string {
		cells := each.Of(f.cells, func(text string) string { return quotedIf(strings.ContainsAny(text, " |"), text) })
		if f.key.name != "" {
			cells = slices.Insert(cells, 0, f.key.name+":")
		}
		return strings.Join(cells, " ")
	}), separator)
}

// heading names a field where its place does not.
func (k fieldKey) heading() string {
	if k.name == "" {
		return "part " + strconv.Itoa(k.count+1)
	}
	return k.name
}
