package main

import (
	"context"
	"slices"

	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/puzzles/catalog"
)

// A verb is something that can be done to a puzzle.
type verb struct {
	name, summary string
	// bind declares the verb's flags for a puzzle, which is nil in general help, and returns what to do once they are parsed.
	bind func(f *flags.Set, e *entry) action
	// batches says that it can answer a file of many puzzles.
	batches bool
	// waits says that it mostly waits for a person, so its searches show no progress.
	waits bool
	// purpose is what it wants a puzzle for.
	purpose catalog.Purpose
}

// An action prints its results and returns the exit status.
type action func(ctx context.Context, c *call) (int, error)

// A question is an action on one puzzle, which can be put to each of a batch.
type question func(ctx context.Context, c *call, p subject) (report.Report, error)

func verbs() []*verb {
	return []*verb{
		{name: "solve", bind: bindSolve, summary: "find a shortest solution, or a game's value and best line", batches: true},
		{name: "count", bind: bindCount, summary: "count the shortest solutions, or the ways to play a game", batches: true, purpose: catalog.Counting},
		{name: "graph", bind: bindGraph, summary: "draw the state graph, or export it"},
		{name: "stats", bind: bindStats, summary: "give facts about the state graph", batches: true},
		{name: "census", bind: bindCensus, summary: "count the states at each distance, however many", batches: true},
		{name: "check", bind: bindCheck, summary: "judge an attempt at a solution"},
		{name: "verify", bind: bindVerify, summary: "check what must always, never or eventually happen", batches: true},
		{name: "diff", bind: bindDiff, summary: "say what changed between two versions"},
		{name: "generate", bind: bindGenerate, summary: "set new puzzles", purpose: catalog.Generating},
		{name: "play", bind: bindPlay, summary: "play in the terminal", waits: true},
		{name: "serve", bind: bindServe, summary: "explore in a browser, which follows a file as you edit it", waits: true},
		{name: "match", bind: bindMatch, summary: "set a game's bots against each other"},
	}
}

func findVerb(name string) *verb {
	all := verbs()
	if i := slices.IndexFunc(all, func(v *verb) bool { return v.name == name }); i >= 0 {
		return all[i]
	}
	return nil
}

func verbNames() (names []string) {
	for _, v := range verbs() {
		names = append(names, v.name)
	}
	return names
}
