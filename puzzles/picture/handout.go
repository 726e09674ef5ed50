package picture

// A Handout is a puzzle as it is put before a solver, with its answer. Package render prints a sheet of them.
type Handout struct {
	// Start writes the start as the puzzle's own options take it. Options lists,
	// each by its name and perhaps a space and a value, any others without which that would be another puzzle.
	Start   string
	Options []string
	// Text, if there is one, writes the puzzle out as its own files do. Starts with the same Key, if they have one, are one puzzle.
	Text, Key string

	// Title suits a whole set of such puzzles, and Task says how to solve them. Notation, if there is any, explains the Steps.
	Title, Task, Notation string
	// Par is what to match, as in "Par 5", or is empty.
	Par string
	// Question shows the start, with whatever the names of moves refer to. Goal shows
	// the end, if the Task does not describe it. Answer shows the whole solution, if one
	// picture can, and Steps otherwise lists its moves.
	Question, Goal, Answer Exhibit
	Steps                  []string
}

// An Exhibit is a picture or, if that has no shapes, a text in its place.
type Exhibit struct {
	Picture
	Text string
}
