package stategraph

// The methods that Solve keeps for large spaces, so that tests can try them on small ones.
var (
	Deepening = deepening[int]
	Widening  = widening[int]
)
