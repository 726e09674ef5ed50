// Package puzzles joins a state space to what people need of it: names for
// states and moves, pictures, and reasons.
//
// Describe a puzzle as [Rules], and [New] makes it a [Puzzle]. [Puzzle.Solve]
// gives a [Solution], and [Puzzle.Show] a [Graph], which package render draws
// and gonum's algorithms take. Everything else here is optional.
//
// The packages below this one are ready-made puzzles.
package puzzles

import (
	"context"
	"io"
	"iter"

	"example.com/wend/puzzles/note"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// Rules describes a puzzle whose states have type S. It needs only the starts
// and the goals of its Space, and either the Space's Next or else Moves.
type Rules[S comparable] struct {
	// Title names the puzzle with its settings, as a diagram's heading.
	Title string
	Space stategraph.Space[S]
	// Moves calls add with the name and the result of each move from s, always in
	// the same order. It takes the place of Space.Next and MoveName.
	Moves func(s S, add func(name string, to S))
	// MoveName names one of the moves that Space.Next made. By default moves are known by where they lead.
	MoveName func(m stategraph.Transition[S]) string
	// Label writes a state on one line. The default is fmt.Sprint.
	Label func(s S) string
	// Parse reads what Label writes. By default, or if it returns
	// [errors.ErrUnsupported], a state is found by searching.
	Parse func(label string) (S, error)
	// Picture draws a state for diagrams.
	Picture func(s S) picture.Picture
	// Specification returns what [Puzzle.Verify] checks unless it is told otherwise.
	Specification func() (Specification, error)

	// These refine a puzzle that already works.
	Notation[S]
	Appearance[S]
	Commentary[S]
	Shortcuts[S]
	Source[S]
	Play Play[S]
}

// Notation is how a puzzle is written and read, beyond its labels.
type Notation[S comparable] struct {
	// Noun is what a state is called in messages. The default is "state".
	Noun string
	// Text is what a diagram writes for a state, if that is not its label.
	Text func(s S) string
	// Parts takes a state apart, to be drawn as a table if it has no Picture. It may return nil.
	Parts func(s S) []picture.Part
	// Literal writes a state in full, if Label may not. It names the moves that nothing else tells apart.
	Literal func(s S) string
	// Cumulative says that a state shows all the moves that led to it, so that
	// the last one is the solution.
	Cumulative bool
	// Select takes the place of Parse in a condition, if a text may stand for
	// many states, as the name of a nested state does.
	Select func(text string) (holds func(s S) bool, err error)
	// Conditions holds tests of a state, by the names that a condition may give.
	Conditions map[string]func(s S) bool
	// Aliases gives other ways that a player may type a move.
	Aliases func(m stategraph.Transition[S]) []string
	// ReadMove names the move that a run of typed letters begins with, and returns the rest, if it can tell.
	ReadMove func(s S, typed string) (name, rest string, ok bool)
	// Illegal says why what a player typed is not a move from s, if it can tell.
	Illegal func(s S, typed string) error
	// Status describes a state for a player, as in "X to move".
	Status func(s S) string
}

// Appearance is how a puzzle is drawn, beyond the pictures of its states.
type Appearance[S comparable] struct {
	// MovePicture draws the state that a move leads to, with the move marked.
	MovePicture func(m stategraph.Transition[S]) picture.Picture
	// Board draws a state large, to be played on, with the coordinates and letters that the
	// names of moves use. These may lie outside its size. The default is Picture.
	Board func(s S) picture.Picture
	// Legend says what the colours in those pictures mean, where that is not plain.
	Legend []picture.Span
	// Sketch draws a state in the terminal.
	Sketch func(s S) picture.Sketch
	// Key is shown beside the sketches, if the names of moves need explaining.
	Key picture.Sketch

	// Place gives a state's position in a diagram, at any scale, with y downwards.
	Place func(s S) (x, y float64)
	// Flow is the direction in which a diagram reads, unless Place is set.
	Flow picture.Flow
	// Stage puts a state in a layer of the diagram and names it, such as
	// "9 pegs". By default a layer is a distance from the start.
	Stage func(s S) (layer int, name string)
	// Attributes returns, by name, other things that can be said of a state, for a diagram
	// to be coloured or grouped by. Each gives a word or a number, or "" if it does not apply.
	Attributes func() map[string]func(s S) string

	// View is the part of the graph that is shown unless another is asked for.
	View ViewKind
	// Radius is how far a NearView reaches unless told otherwise. The default is 1.
	Radius int
	// Poster draws the puzzle's answer as one large picture, for a BoardView.
	Poster func(ctx context.Context, limits stategraph.Limits) (Poster, error)
	// Handout improves on how a start is set as a puzzle, given its solution.
	Handout func(solution stategraph.Path[S], h *picture.Handout)
}

// Commentary is what a puzzle has to say beside its answers.
type Commentary[S comparable] struct {
	// Aim says what the goal is, in a sentence or two, where naming the goal's states would not.
	Aim string
	// Notes says how the puzzle's input was read, where that took a choice.
	Notes []note.Note
	// Parameters names those that a script has declared.
	Parameters []string
	// Explain adds to what is said when a puzzle proves unsolvable from s.
	Explain func(ctx context.Context, s S, limits stategraph.Limits, u *UnsolvableError)
	// Remarks adds facts about a solution.
	Remarks func(ctx context.Context, solution stategraph.Path[S]) []Fact
	// Facts adds facts about the whole graph.
	Facts func(ctx context.Context, g *stategraph.Digraph, states []S, limits stategraph.Limits) ([]Fact, error)
	// Constrained returns what is to be said instead when a target limits the routes. By default that is only the Notes.
	Constrained func(by Target) Commentary[S]
}

// Shortcuts is what a puzzle knows that spares a search some work.
type Shortcuts[S comparable] struct {
	// Obstacle gives a proof, without search, that s cannot be solved, or "".
	Obstacle func(s S) string
	// Heuristic guides the textbook searches. The default is the Space's own estimate.
	Heuristic Heuristic[S]
	// Playable appends the moves that a player may make, if Space.Next offers
	// only those that a search needs. MoveName then cannot rely on a move's index.
	Playable func(dst []S, s S) []S
	// Symmetric takes the place of Space.Canonical where that is only someone's word. It returns
	// the same space with a Canonical that is checked, and only [Puzzle.Reduced] calls it.
	Symmetric func(sp stategraph.Space[S]) stategraph.Space[S]
	// Encoded returns Space, perhaps from other starts, with strings for states, as
	// [stategraph.Encoded] does. [Puzzle.Spill] needs it if S is not plain data.
	Encoded func(sp stategraph.Space[S]) stategraph.Space[string]

	// These are faster methods for this puzzle, which must agree with
	// the generic ones from any state. If there is no solution, Solve returns
	// an empty path and Solutions yields nothing.
	Solve     func(ctx context.Context, from S, limits stategraph.Limits) (stategraph.Path[S], error)
	Solutions func(ctx context.Context, from S, limits stategraph.Limits) iter.Seq2[stategraph.Path[S], error]
	Count     func(ctx context.Context, from S, limits stategraph.Limits) (Tally, error)
}

// Source is what is kept of a graph that was read from a file.
type Source[S comparable] struct {
	// Imported says that the states come from an existing graph, not from rules.
	Imported bool
	// Heading, if not nil, heads a picture in place of a Title that holds a file's name or a pattern.
	Heading *string
	// TwoWay, in a Directed space, picks out the moves that make one edge with their opposites.
	TwoWay func(m stategraph.Transition[S]) bool
	// Nesting puts the states in named boxes.
	Nesting Nesting[S]
	// WriteDOT exports a part of the graph as its author wrote it.
	WriteDOT func(w io.Writer, g *Graph, states []S, marks DOTMarks) error
}

// A Heuristic estimates the cost from a state to a goal: its moves, in a space without costs.
// Unlike the Space's estimates it is chosen for being easy to explain, and [Puzzle.Solve] never uses it.
type Heuristic[S comparable] struct {
	// Name completes the phrase "h is", as "the number of misplaced tiles" does.
	Name string
	Of   func(s S) float64
}

// DOTMarks is what an export adds to an author's own DOT.
type DOTMarks struct {
	// Color is for the solution, as #rrggbb.
	Color string
	// Position gives a node's pos attribute. It is nil unless a layout was asked for.
	Position func(node int) string
}

// A Fact is something that only one puzzle has to say about a result.
type Fact struct {
	// Key and Value are the fact as data, and Text is the same for a reader.
	Key   string
	Value any
	Text  string
	// Option, as in a [note.Note], is one that the fact concerns, or is empty.
	Option string
	// Sketch, if there is one, is shown after the text.
	Sketch picture.Sketch
}

// A Poster is a picture that stands alone.
type Poster struct {
	picture.Picture
	Caption string
	// Shows is the part of the graph that the picture shows. The default is the solution.
	Shows ViewKind
	// Legend says what the picture's colours mean.
	Legend []picture.Span
}
