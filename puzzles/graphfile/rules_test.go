package graphfile

// ReadRules lets the tests see a puzzle's heuristic.
var ReadRules = readRules
