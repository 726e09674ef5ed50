package program

import (
	"context"
	"embed"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"time"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/note"
)

//go:embed driver/*.py
var driverFiles embed.FS

// driverModules lists the driver's modules, each after those that it imports.
var driverModules = []string{
	"wend_text", "wend_literals", "wend_results", "wend_file", "wend_names", "wend_trial", "wend_properties", "wend_rules", "wend_server",
}

func driverSource(module string) string {
	source, _ := driverFiles.ReadFile("driver/" + module + ".py") // it is embedded
	return string(source)
}

// A driver is a Python process that runs a user's file, keeps its states, and answers for them by number.
type driver struct {
	session
	*process
	path     string
	patience time.Duration
	payload  []byte
	// stuck is the error with which it has given up, if it has.
	stuck error
}

// A request is a line for driver/wend_server.py.
type request struct {
	Ask     string         `json:"ask"`
	States  []state        `json:"states,omitempty"`
	Text    *string        `json:"text,omitempty"`
	Options map[string]any `json:"options,omitempty"`
}

// A reply is the line that answers it, which so many Bytes follow.
type reply struct {
	Value         any
	Bytes         int
	Error, Option string
	// Stuck says that the Error is only the place and the call at which patience ran out.
	Stuck bool
}

func startDriver(ctx context.Context, python, path string, patience time.Duration) (*driver, error) {
	// A fixed seed gives sets the same order in every run. The driver itself says where a call
	// has stuck, so a longer silence is left for a call that keeps it from running at all.
	argv, env := []string{python, "-u", "-c", driverSource("bootstrap")}, []string{"PYTHONHASHSEED=0", "PYTHONIOENCODING=utf-8"}
	p, err := start(ctx, filepath.Base(path), argv, env, 2*patience+time.Second)
	if err != nil {
		return nil, hintUnlessEnded(ctx, "python", err)
	}
	d := &driver{process: p, path: path, patience: patience}
	var modules [][2]string
	for _, name := range driverModules {
		modules = append(modules, [2]string{name, driverSource(name)})
	}
	if err := d.call(modules, nil); err != nil {
		p.stop(nil)
		return nil, hintUnlessEnded(ctx, "python", err)
	}
	return d, nil
}

func hintUnlessEnded(ctx context.Context, option string, err error) error {
	if ctx.Err() != nil {
		return err
	}
	return note.Hint(option, err)
}

// ask is call for a question that no table keeps.
func (d *driver) ask(r request, result any) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.settle()
	return d.call(r, result)
}

// call sends a request, and reads the reply's value into result and its bytes into the payload.
func (d *driver) call(message, result any) error {
	if d.stuck != nil {
		return d.stuck
	}
	defer d.await()()
	line, err := json.Marshal(message)
	if err != nil {
		return err
	}
	d.write(append(line, '\n'))
	for line = nil; len(line) == 0; { // an empty line says that work goes on
		if line, err = d.readLine(); err != nil {
			return d.explain(err)
		}
	}
	r := reply{Value: result}
	switch err := json.Unmarshal(line, &r); {
	case err != nil || r.Bytes < 0:
		return d.explain(faultError("printed " + english.Excerpt(string(line)) + ", which is no answer"))
	case r.Stuck:
		d.stuck = note.Hint("patience", fmt.Errorf("%s %w in %v: the loop may be endless", r.Error, errSilent, d.patience))
		return d.stuck
	case r.Error != "":
		return note.Hint(r.Option, errors.New(r.Error))
	}
	d.payload = append(d.payload[:0], make([]byte, r.Bytes)...)
	return d.explain(d.read(d.payload))
}

func (d *driver) explain(err error) error {
	if _, isFault := errors.AsType[faultError](err); isFault {
		return fmt.Errorf("%s: Python %w", d.path, err)
	} else if errors.Is(err, errSilent) {
		return note.Hint("patience", fmt.Errorf("%s: Python %w in %v", d.path, err, d.patience))
	}
	return err
}

// answers returns the function that gives a state's answer to a question of driver/wend_rules.py.
func answers[T any](d *driver, question string) func(state) T {
	return newTable(&d.session, func(states []state) (values []T, err error) {
		err = d.call(request{Ask: question, States: states}, &values)
		return values, err
	}).get
}

// A pythonMoves is the moves from a state. If they are named, the names must be asked for.
type pythonMoves struct {
	moveRange
	areNamed bool
}

// expand fetches the moves from some states. They come as three arrays: for each state, twice the end
// of its moves, plus one if they are named; the states that they lead to; and their costs, if they have any.
func (d *driver) expand(states []state, keepRepeats bool) ([]pythonMoves, error) {
	var size struct{ States, Moves, Costs int }
	if err := d.call(request{Ask: "moves", States: states}, &size); err != nil {
		return nil, err
	}
	ends, targets, costs := d.payload, d.payload[4*size.States:], d.payload[4*(size.States+size.Moves):]
	list := &moveList{to: make([]state, size.Moves)}
	for i := range list.to {
		list.to[i] = binary.NativeEndian.Uint32(targets[4*i:])
	}
	for i := range size.Costs {
		list.costs = append(list.costs, math.Float64frombits(binary.NativeEndian.Uint64(costs[8*i:])))
	}
	all, begin := make([]pythonMoves, size.States), uint32(0)
	for i := range all {
		word := binary.NativeEndian.Uint32(ends[4*i:])
		all[i], begin = pythonMoves{moveRange{list, begin, word / 2}, word%2 == 1}, word/2
		if !all[i].areNamed && !keepRepeats {
			all[i].moveRange = all[i].distinct()
		}
	}
	return all, nil
}
