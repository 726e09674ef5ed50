// Package stategraph searches the graph that a puzzle's rules imply.
//
// A [Space] gives the rules as functions. [Solve], [Solutions], [Count] and
// [Census] answer questions about it while storing as little as they can.
// [Explore] makes it explicit as an immutable [Graph], on which any of gonum's
// algorithms runs.
//
// Every search gives the same answer on every run and for any number of
// workers, which may call a space's functions at the same time. It stops with a
// [*LimitError] when it would pass its [Limits], and with the context's cause
// when the context ends.
package stategraph
