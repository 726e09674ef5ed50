// Package stategraph searches the graph that a puzzle's rules imply.
//
// A [Space] gives the rules as functions. [Solve], [Solutions], [Count] and
// [Census] answer questions about it while storing as little as they can.
// [Explore] makes it explicit as an immutable [Graph], on which any of gonum's
// algorithms runs. [Search] goes by a textbook's method, and reports every step.
//
// Every search gives the same answer on every run and for any number of
// workers, which may call a space's functions at the same time. It stops with a
// [*LimitError] when it would pass its [Limits], and with the context's cause
// when the context ends.
//
// # Symmetry
//
// A symmetry turns states into others, and moves into the moves between those.
// Which kind helps depends on what it must leave alone.
//
// Space.Canonical keeps the goals. It maps each state to the one that stands
// for its class, all of which are equally far from a goal. Searches then visit
// one state of each class, and still answer in real moves and full totals.
// Space.CanonicalNext is only a faster way to get those forms of a state's successors.
//
// [Space.Reduced] makes those classes the states themselves, so that a graph or
// a census has one for each. Solutions, and their number, stay as they were.
//
// A [Fold] keeps the starts, so the states of a class are equally far from them.
// A census visits one, counts them all, and gives the full totals. It holds for
// its own starts only. In Hanoi, Canonical may swap the pegs that end empty,
// and a Fold those that start empty.
package stategraph
