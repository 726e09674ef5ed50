package main

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

// parseMethod reads a method's name, or one that the textbooks give it.
func parseMethod(name string) (stategraph.Method, error) {
	name = strings.NewReplacer("-", "", "_", "").Replace(strings.ToLower(name))
	others := map[string]stategraph.Method{"a*": stategraph.AStar, "ida*": stategraph.IDAStar, "idastar": stategraph.IDAStar, "dijkstra": stategraph.UCS}
	method := cmp.Or(others[name], stategraph.Method(name))
	return method, suggest.Check("method", method, stategraph.Methods())
}

// A searchOptions is solve's request for textbook searches.
type searchOptions struct {
	names   []string
	methods []stategraph.Method
	trace   bool
	format  report.TableFormat
}

func (l *searchOptions) bind(f *flags.Set) {
	f.Section("A textbook search")
	f.Words(&l.names, "method", "search by this textbook `METHOD`, or compare several: "+english.Or(stategraph.Methods()))
	f.Toggle(&l.trace, "trace", "give the method's table of steps")
	f.Text((*string)(&l.format), "format", "write only that table, or a batch's, in this `FORMAT`: "+english.Or(report.TableFormats()))
}

func (l *searchOptions) check(isSweep bool) error {
	for _, name := range l.names {
		method, err := parseMethod(name)
		if err != nil {
			return err
		}
		l.methods = append(l.methods, method)
	}
	switch {
	case l.methods == nil && l.trace:
		return errors.New("--trace needs a --method, such as bfs or astar")
	case l.format == "" || l.methods == nil || isSweep:
		return nil
	}
	l.trace = l.trace || len(l.methods) == 1 // which has no other table
	return suggest.Check("format", l.format, report.TableFormats())
}

// teach runs each method, with so many steps in its trace and so many moves of look-ahead.
func (l *searchOptions) teach(ctx context.Context, c *call, p subject, steps, depth int) (report.Report, error) {
	var searches []report.Search
	ctx = note.Once(ctx)
	for _, method := range l.methods {
		s, request := report.Search{Method: method}, puzzles.Lesson{Method: method, Depth: depth}
		if l.trace {
			request.Steps = cmp.Or(steps, 40)
		}
		if l.trace && c.json {
			request.Taken = func(state puzzles.State) { s.Order = append(s.Order, state.Label()) }
		}
		findings, err := p.Search(ctx, request, c.limits)
		if errors.Is(err, stategraph.ErrLimit) && len(l.methods) > 1 && ctx.Err() == nil {
			searches = append(searches, report.Search{Method: method, Stopped: c.explain(err)}) // which is a finding too
			continue
		} else if err != nil {
			return report.Report{}, err
		}
		s.Findings = findings
		searches = append(searches, s)
	}
	if len(searches) == 1 {
		return report.Searched(ctx, p.Describe(), searches[0], l.format), nil
	}
	for _, s := range searches {
		c.print(report.Report{Data: report.Searched(ctx, p.Describe(), s, "").Data})
	}
	return report.Compared(p.Describe(), searches, l.format), nil
}
