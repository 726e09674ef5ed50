package puzzles

// Nesting puts states in boxes, as a statechart does.
type Nesting[S comparable] struct{}
