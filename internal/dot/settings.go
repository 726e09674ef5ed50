package dot

import (
	"cmp"
	"slices"
	"sort"
)

// Settings are the attributes of a node or an edge: its own, over
// the defaults that held where it was made. They never change, and so are shared.
type Settings struct {
	own      Attributes
	defaults *defaults
	// moment is the number of defaults that had been declared by then.
	moment int
}

// defaults records what one subgraph declares for its nodes, or for its edges.
// Keeping the history costs far less than a copy for everything made under it.
type defaults struct {
	outer    *defaults
	declared map[string][]declaration // by name, in order
}

type declaration struct {
	Attribute
	moment int
}

func (d *defaults) declare(a Attribute, moment int) {
	if d.declared == nil {
		d.declared = map[string][]declaration{}
	}
	d.declared[a.Name] = append(d.declared[a.Name], declaration{a, moment})
}

// Get returns the attribute with the given name.
func (s *Settings) Get(name string) (Attribute, bool) {
	if a, ok := s.own.Get(name); ok {
		return a, true
	}
	for d := s.defaults; d != nil && s.moment > 0; d = d.outer {
		history := d.declared[name]
		if n := sort.Search(len(history), func(i int) bool { return history[i].moment > s.moment }); n > 0 {
			return history[n-1].Attribute, true
		}
	}
	return Attribute{}, false
}

// Value returns an attribute's value, or "".
func (s *Settings) Value(name string) string {
	a, _ := s.Get(name)
	return a.Value
}

// All lists the attributes in the order in which they were first given.
func (s *Settings) All() Attributes {
	var given []declaration
	for d := s.defaults; d != nil; d = d.outer {
		for _, history := range d.declared {
			if history[0].moment <= s.moment {
				given = append(given, history[0])
			}
		}
	}
	slices.SortFunc(given, func(a, b declaration) int { return cmp.Compare(a.moment, b.moment) })
	var list Attributes
	listed := map[string]bool{}
	for _, d := range given {
		if !listed[d.Name] {
			a, _ := s.Get(d.Name)
			list, listed[d.Name] = append(list, a), true
		}
	}
	list.Put(s.own...)
	return list
}

// With returns the settings with more attributes of their own, which must differ in name and not change.
func (s *Settings) With(more ...Attribute) *Settings {
	if len(more) == 0 {
		return s
	}
	changed := *s
	if changed.own = more; len(s.own) > 0 {
		changed.own = slices.Clone(s.own)
		changed.own.Put(more...)
	}
	return &changed
}
