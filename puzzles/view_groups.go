package puzzles

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/wend/internal/each"
	"example.com/wend/internal/english"
	"example.com/wend/internal/option"
	"example.com/wend/internal/variables"
	"example.com/wend/puzzles/internal/label"
	"example.com/wend/puzzles/internal/outline"
	"example.com/wend/puzzles/note"
	"example.com/wend/puzzles/picture"
)

// groupAttribute is what states are grouped by, unless something else is named.
const groupAttribute = "group"

// ungrouped names the group of the states that belong to no other.
const ungrouped = "(other)"

// groups merges the states that have the same value of an attribute or a named part or, if by names neither, give it the same captures as a pattern.
func (g *Graph) groups(ctx context.Context, by string) (*Graph, error) {
	nameOf, basis, err := g.grouping(by)
	if err != nil {
		return nil, note.Hint("group", err)
	}
	var names []string
	owner, numbers := make([]int32, g.Len()), map[string]int32{}
	for node := range owner {
		key, name := nameOf(node)
		number, known := numbers[key]
		if !known {
			number = int32(len(names))
			numbers[key], names = number, append(names, name)
		} else if names[number] != name {
			names[number] = strings.ReplaceAll(key, separator, ", ")
		}
		owner[node] = number
		if node%pollInterval == 0 && ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
	}
	if slices.Equal(names, []string{ungrouped}) {
		return nil, note.Hint("group", g.noMatch(by))
	}
	if len(names) == 1 && g.Len() > 1 {
		note.Tell(ctx, note.Note{Text: g.oneGroup(names[0]), Option: "group"})
	}
	c, err := g.merge(ctx, GroupsView, owner, len(names), g.Coloring)
	if err != nil {
		return c, err
	}
	for i, name := range names {
		c.Partition.Blocks[i].Name = name
	}
	if outline.HasStart(g.Digraph) {
		c.Partition.Origin, c.Depth = "the start, at the least", make([]int, len(names))
		for node, i := range slices.Backward(owner) { // the nearest come first
			c.Depth[i] = g.Depth[node]
		}
	}
	c.Caption = fmt.Sprintf("%s, in %s%s; the moves within a group are left out", g.Caption, english.Count(len(names), "group"), basis)
	return c, nil
}

const pollInterval, separator = 4096, "\x00"

// grouping returns what tells a node's group, and what that group is called if all its nodes agree.
func (g *Graph) grouping(by string) (nameOf func(node int) (key, name string), basis string, err error) {
	if by == "" {
		if g.states.attributes()[groupAttribute] == nil {
			return nil, "", errors.New("groups need a pattern, or an attribute or function to go by")
		}
		by = groupAttribute
	}
	if name, value := g.attribute(by); value != nil {
		basis = " by " + name
		if name == groupAttribute {
			basis = ""
		}
		return func(node int) (string, string) {
			group := cmp.Or(value(node), ungrouped)
			return group, group
		}, basis, nil
	}
	if slices.Contains(g.partNames(), by) {
		return func(node int) (string, string) { return g.partGroup(node, by) }, " by " + by, nil
	}
	pattern, err := option.ParsePattern(by)
	if err != nil {
		return nil, "", fmt.Errorf("what to group by %w, not %s", err, english.Excerpt(by))
	}
	return func(node int) (string, string) { return captures(pattern, g.Label(node)) }, " by " + english.Shorten(by), nil
}

// parts returns a node's parts, or else the variables in its label.
func (g *Graph) parts(node int) []picture.Part {
	if parts := g.State(node).Parts(); parts != nil {
		return parts
	}
	return each.Of(variables.Split(g.Label(node)), func(v variables.Variable) picture.Part {
		return picture.Part{Name: v.Name, Cells: []string{v.Value}}
	})
}

// partNames lists the named parts of the first nodes. To take all apart would slow every grouping by a pattern.
func (g *Graph) partNames() (names []string) {
	const mostNodes = 1000
	seen := map[string]bool{"": true}
	for node := range min(g.Len(), mostNodes) {
		for _, part := range g.parts(node) {
			if !seen[part.Name] {
				seen[part.Name], names = true, append(names, part.Name)
			}
		}
	}
	return names
}

// partGroup returns the value of one of a node's parts.
func (g *Graph) partGroup(node int, by string) (key, name string) {
	for _, part := range g.parts(node) {
		if part.Name == by {
			return "=" + strings.Join(part.Cells, separator), cmp.Or(strings.Join(part.Cells, ", "), "(empty)")
		}
	}
	return ungrouped, ungrouped
}

// captures returns a label's captures, and the text that they are part of unless they have names.
func captures(pattern *regexp.Regexp, text string) (key, name string) {
	found := label.Find(pattern, text)
	switch len(found) {
	case 0:
		return ungrouped, ungrouped
	case 1:
		return cmp.Or(found[0], ungrouped), cmp.Or(found[0], ungrouped)
	}
	name = found[0]
	for i, capture := range pattern.SubexpNames() {
		if capture != "" {
			found[i], name = capture+"="+found[i], ""
		}
	}
	key = cmp.Or(strings.Join(found[1:], separator), ungrouped)
	if name == "" {
		name = strings.ReplaceAll(key, separator, ", ")
	}
	return key, name
}

func (g *Graph) noMatch(typed string) error {
	return fmt.Errorf("no label matches %s: the first is %s%s", english.Excerpt(typed), english.Excerpt(english.OneLine(g.Label(0))), g.offerParts())
}

func (g *Graph) oneGroup(name string) string {
	return fmt.Sprintf("all %s are in one group, %s%s", english.Count(g.Len(), g.Noun), english.Excerpt(name), g.offerParts())
}

// offerParts ends a message with the parts that there are to group by, if any.
func (g *Graph) offerParts() string {
	names := g.partNames()
	if names == nil {
		return ""
	}
	return "; the parts to group by are " + english.Shorten(strings.Join(names, ", "))
}
