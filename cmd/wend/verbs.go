package main

import (
	"context"
	"slices"

	"example.com/wend/puzzles"
)

// A verb is something that can be done to a puzzle.
type verb struct {
	name, summary string
	// bind declares the verb's flags, and returns what to do once they are parsed.
	bind func(f *flagSet) action
	// batches says that it can answer a file of many puzzles.
	batches bool
}

// An action prints its results and returns the exit status.
type action func(ctx context.Context, c *call) (int, error)

// A question is an action on one puzzle, which can be put to each of a batch.
type question func(ctx context.Context, c *call, p *puzzles.Puzzle) (report, error)

func verbs() []*verb {
	return []*verb{
		{"solve", "find a shortest solution, or a game's value and best line", bindSolve, true},
		{"count", "count the shortest solutions, or the ways to play a game", bindCount, true},
		{"graph", "draw the state graph, or export it", bindGraph, false},
		{"stats", "give facts about the state graph", bindStats, true},
		{"census", "count the states at each distance, however many they are", bindCensus, true},
		{"check", "judge an attempt at a solution", bindCheck, false},
		{"generate", "set new puzzles", bindGenerate, false},
		{"play", "play in the terminal", bindPlay, false},
		{"match", "set a game's bots against each other", bindMatch, false},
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
