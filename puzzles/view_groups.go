package puzzles

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/option"
	"example.com/wend/puzzles/internal/label"
	"example.com/wend/puzzles/internal/outline"
	"example.com/wend/puzzles/note"
)

// groupAttribute is what states are grouped by, unless something else is named.
const groupAttribute = "group"

// ungrouped names the group of the states that belong to no other.
const ungrouped = "(other)"

// groups merges the states that have the same value of an attribute or, if by names none, give it the same captures as a pattern.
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
	pattern, err := option.ParsePattern(by)
	if err != nil {
		return nil, "", fmt.Errorf("what to group by %w, not %s", err, english.Excerpt(by))
	}
	return func(node int) (string, string) { return captures(pattern, g.Label(node)) }, " by " + english.Shorten(by), nil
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
	return fmt.Errorf("no label matches %s: the first is %s", english.Excerpt(typed), english.Excerpt(english.OneLine(g.Label(0))))
}
