package picture

// A Flow is the direction in which a diagram reads.
type Flow int

// The flows of a diagram.
const (
	Free       Flow = iota // no direction: the layout follows the graph's shape
	Downwards              // layers from top to bottom
	Rightwards             // layers from left to right
)

// Hues is the number of categories that a diagram can tell apart by colour.
const Hues = 9
