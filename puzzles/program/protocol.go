package program

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"time"
	"unicode/utf8"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/note"
)

// A greeting is a program's first line.
type greeting struct {
	Start      json.RawMessage
	Title      string
	Reversible *bool
}

// An answer is the line that a program prints for a state.
type answer struct {
	Moves []struct {
		To   json.RawMessage
		Name string
		Cost *float64
	}
	Goal     *bool
	Label    *string
	Picture  json.RawMessage
	Estimate *float64
}

// A node is what is kept of an answer.
type node struct {
	moveRange
	names    []string  // or nil, if no move has one
	weights  []float64 // or nil, if no move is listed twice
	label    *string
	picture  json.RawMessage
	estimate float64
	isGoal   bool
}

// features says which of the optional keys a program has used.
type features struct{ goal, cost, label, picture, estimate bool }

// A client speaks the line protocol to a program, and numbers its states.
type client struct {
	session
	*process
	patience time.Duration
	// texts holds each state as normalized JSON.
	texts   []string
	numbers map[string]state
	uses    features
	// isUnweighted says that a search has been told that moves have no costs.
	isUnweighted bool
}

func (c *client) number(text string) state {
	s, known := c.numbers[text]
	if !known {
		s = state(len(c.texts))
		c.numbers[text], c.texts = s, append(c.texts, text)
	}
	return s
}

func (c *client) greet() (g greeting, err error) {
	defer c.await()()
	if err = c.receive(&g); err == nil && g.Start == nil {
		err = faultError(`printed no "start"`)
	}
	return g, c.explain(err, `the line {"start": STATE}`)
}

// fetch sends states, and reads their answers.
func (c *client) fetch(states []state) ([]node, error) {
	defer c.await()()
	var lines []byte
	for i, s := range states {
		if int(s) >= len(c.texts) {
			states = states[:i]
			break
		}
		lines = append(append(lines, c.texts[s]...), '\n')
	}
	// It may answer before it has read them all, and neither side may wait on a full pipe.
	written := make(chan struct{})
	go func() {
		defer close(written)
		c.write(lines)
	}()
	nodes, list := make([]node, len(states)), &moveList{}
	for i, s := range states {
		var a answer
		err := c.receive(&a)
		if err == nil {
			nodes[i], err = c.keep(a, list)
		}
		if err != nil {
			return nil, c.explain(err, "the answer for the state "+english.Shorten(c.texts[s]))
		}
	}
	<-written
	return nodes, nil
}

// receive reads a line into a greeting or an answer.
func (c *client) receive(message any) error {
	line, err := c.readLine()
	if err != nil {
		return err
	}
	if err = decodeInto(line, message); err == nil && utf8.Valid(line) {
		return nil
	}
	problem := "which is not a JSON object (anything else must go to standard error)"
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mismatch.Field != "" {
		field := mismatch.Field[strings.LastIndex(mismatch.Field, ".")+1:]
		problem = fmt.Sprintf("where %q needs %s", strings.ToLower(field), jsonTypes[mismatch.Type.Kind()])
	} else if err == nil {
		problem = "which is not UTF-8"
	} else if key, isUnknown := strings.CutPrefix(err.Error(), "json: unknown field "); isUnknown { // which has no type of its own
		problem = "with the unknown key " + english.Shorten(key)
	}
	return faultError(fmt.Sprintf("printed `%s`, %s", english.Shorten(string(line)), problem))
}

var jsonTypes = map[reflect.Kind]string{
	reflect.Bool: "true or false", reflect.Float64: "a number", reflect.String: "a string", reflect.Slice: "a list", reflect.Struct: "objects",
}

// keep checks an answer, and adds its moves to a list.
func (c *client) keep(a answer, list *moveList) (n node, err error) {
	const largest = 1e100
	if a.Moves == nil {
		return n, faultError(`printed no list of "moves"`)
	}
	n = node{moveRange: moveRange{list: list, begin: uint32(len(list.to))}, label: a.Label, picture: a.Picture, isGoal: a.Goal != nil && *a.Goal}
	for i, m := range a.Moves {
		cost := 1.0
		if m.Cost != nil {
			cost, c.uses.cost = *m.Cost, true
		}
		switch {
		case m.To == nil:
			return n, faultError(`printed a move without "to"`)
		case cost < 0 || cost >= largest:
			return n, faultError(fmt.Sprintf("printed the cost %g, which is not from 0 to below %g", cost, largest))
		case cost != 1 && c.isUnweighted:
			return n, faultError(`printed a "cost", though the start's moves have none: give them one too`)
		case m.Name != "" && n.names == nil:
			n.names = make([]string, len(a.Moves))
		}
		if n.names != nil {
			n.names[i] = m.Name
		}
		list.to, list.costs = append(list.to, c.number(normalize(m.To))), append(list.costs, cost)
	}
	if n.end = uint32(len(list.to)); n.names == nil {
		repeats := n.repeats()
		if n.moveRange = n.distinct(); len(repeats) < len(a.Moves) {
			n.weights = repeats
		}
	}
	if a.Estimate != nil {
		if n.estimate = min(*a.Estimate, largest); n.estimate < 0 {
			return n, faultError("printed an estimate that is negative")
		}
	}
	u := &c.uses
	u.goal, u.label = u.goal || a.Goal != nil, u.label || a.Label != nil
	u.picture, u.estimate = u.picture || a.Picture != nil, u.estimate || a.Estimate != nil
	return n, nil
}

// explain says what was due when a program went wrong.
func (c *client) explain(err error, due string) error {
	if _, isFault := errors.AsType[faultError](err); isFault {
		return fmt.Errorf("%s: %s was due, but the program %w", c.name, due, err)
	} else if errors.Is(err, errSilent) {
		return note.Hint("patience", fmt.Errorf("%s: %s was due, but the program %w in %v: it must flush each line", c.name, due, err, c.patience))
	}
	return err
}
