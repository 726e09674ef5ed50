package explorer

import (
	"math"
	"slices"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/arrange"
	"example.com/wend/render/internal/depict"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/stategraph"
)

// What may be said of a state, as bits.
const (
	isStart = 1 << iota
	isGoal
	isDeadEnd
	isOpen // it has moves that its row does not list
	isMeasured
	isMinsTurn
	isChancesTurn
	isHighlighted
)

// What may be said of a move.
const (
	isBest = 1 << iota
	isAside
)

func bit(condition bool, mark int) int {
	if condition {
		return mark
	}
	return 0
}

// A row is a state with some of its moves.
type row struct {
	label, status string
	card, board   picture.Picture
	estimate      float64
	value         float64 // NaN if it has none
	marks, degree int
	moves         []move
}

// A move is a move, whose target is known by its number.
type move struct {
	to, marks, undoRank int
	name                string
	cost, odds          float64
	result              puzzles.State // if the target is only its mirror image
}

// stateRow returns a state without its moves.
func (s source) stateRow(state puzzles.State) row {
	r := row{label: state.Label(), status: state.Status(), value: state.Payoff(), degree: state.Degree()}
	if s.graph.Labelled {
		r.label = state.Text()
	}
	if s.estimate != nil {
		r.estimate = s.estimate(state)
	}
	r.card = cardOf(depict.StatePicture(state), state.Text)
	if r.board = state.Board(); len(r.board.Shapes) == 0 {
		r.board = r.card
	}
	r.marks = bit(r.degree == 0, isMeasured)
	switch {
	case s.graph.IsGame():
		r.marks |= bit(state.Turn() == stategraph.Min, isMinsTurn) | bit(state.Turn() == stategraph.Chance, isChancesTurn)
	case state.IsGoal():
		r.marks |= isGoal
	case r.degree == 0 || state.IsStuck() && !slices.ContainsFunc(state.Moves(), func(m puzzles.Move) bool { return m.IsAside }):
		r.marks |= isDeadEnd
	}
	return r
}

// cardOf returns a picture or, if that has no shapes, a text set as one.
func cardOf(p picture.Picture, text func() string) picture.Picture {
	if len(p.Shapes) > 0 {
		return p
	}
	return arrange.LabelCard(text()).Picture
}

// nodeRow returns a node with its edges.
func (s source) nodeRow(node int) row {
	d, role := s.diagram, s.diagram.Nodes[node]
	var r row
	if s.isPlayable() {
		r = s.stateRow(s.graph.State(node))
		r.marks |= bit(s.isSettled(node), isMeasured)
	} else {
		card := cardOf(d.Picture(node), func() string { return d.Text(node) })
		r = row{label: d.Label(node), card: card, board: card, value: math.NaN()}
	}
	r.marks |= bit(role.Is(diagram.Start), isStart) | bit(role.Is(diagram.Goal), isGoal) | bit(role.Is(diagram.DeadEnd|diagram.Ending), isDeadEnd) |
		bit(role.Is(diagram.Highlighted), isHighlighted)
	if value, ok := d.NodeChannels.Get(diagram.Value, node); ok {
		r.value = value
	}
	for e := range d.Leaving(node) {
		r.moves = append(r.moves, s.edgeWay(e))
	}
	if s.isPlayable() {
		s.addMirrors(&r, node)
	}
	return r
}

// addMirrors adds the moves that symmetry leaves out, for a player to make. Each is as good as its twin.
func (s source) addMirrors(r *row, node int) {
	for _, arc := range s.graph.Mirrors(node) {
		twin := slices.IndexFunc(r.moves, func(m move) bool { return m.to == arc.To })
		if twin < 0 || r.moves[twin].odds > 0 { // whose odds are those of both
			r.degree--
			continue
		}
		r.moves = append(r.moves, move{
			to: arc.To, marks: r.moves[twin].marks | isAside, name: s.graph.MoveName(arc), cost: arc.Cost, result: s.mirrorImage(arc),
		})
	}
}

// mirrorImage returns the state that a move leads to, unless that is its node's own.
func (s source) mirrorImage(arc stategraph.Arc) puzzles.State {
	if result := s.graph.Result(arc); result != s.graph.State(arc.To) {
		return result
	}
	return nil
}

func (s source) edgeWay(e diagram.Edge) move {
	w := move{to: e.To, marks: bit(e.Role.Is(diagram.Best), isBest), name: s.diagram.EdgeName(e), cost: e.Cost}
	w.odds, _ = s.diagram.EdgeChannels.Get(diagram.Odds, e)
	if s.isPlayable() && s.graph.Reduced {
		w.result = s.mirrorImage(stategraph.Arc{From: e.From, To: e.To, Move: e.Index})
	}
	if s.canUndo {
		before, _ := s.graph.State(e.To).Predecessors()
		w.undoRank = slices.Index(before, s.graph.State(e.From))
	}
	return w
}

// A stateTable holds rows as columns, which pack well. Columns that the puzzle has no use for are left out.
type stateTable struct {
	source source

	Labels    []string      `json:"labels"`
	Marks     []int         `json:"marks"`
	Statuses  Table[string] `json:"statuses"`
	StatusOf  []int         `json:"statusOf"`
	Estimates numbers       `json:"estimates,omitempty"`
	Values    numbers       `json:"values,omitempty"`
	Degrees   []int         `json:"degrees"`

	Hops      []int         `json:"hops"`
	Names     Table[string] `json:"names"`
	NameOf    []int         `json:"nameOf"`
	MoveMarks []int         `json:"moveMarks"`
	Costs     numbers       `json:"costs,omitempty"`
	Odds      numbers       `json:"odds,omitempty"`
	UndoRanks []int         `json:"undoRanks,omitempty"`
	Mirrored  []int         `json:"mirrored,omitempty"`

	Pictures pictureTable `json:"album"`
}

func (s source) newStateTable() *stateTable {
	return &stateTable{source: s, Hops: []int{}, NameOf: []int{}, MoveMarks: []int{}}
}

// add appends the row of the state with a number.
func (s *stateTable) add(number int, r row) {
	isGame := s.source.isPlayable() && s.source.graph.IsGame()
	s.Labels, s.Marks = append(s.Labels, r.label), append(s.Marks, r.marks|bit(len(r.moves) < r.degree, isOpen))
	s.StatusOf, s.Degrees = append(s.StatusOf, s.Statuses.Index(r.status)), append(s.Degrees, len(r.moves))
	if s.source.estimate != nil {
		s.Estimates = append(s.Estimates, r.estimate)
	}
	if isGame {
		s.Values = append(s.Values, r.value)
	}
	s.Pictures.add(&s.Pictures.Cards, r.card, nil)
	s.Pictures.add(&s.Pictures.Boards, r.board, r.card.Shapes)
	for _, w := range r.moves {
		if w.result != nil {
			s.Mirrored = append(s.Mirrored, len(s.Hops))
			s.Pictures.add(&s.Pictures.Results, s.source.stateRow(w.result).board, nil)
		}
		s.Hops, s.NameOf, s.MoveMarks = append(s.Hops, w.to-number), append(s.NameOf, s.Names.Index(w.name)), append(s.MoveMarks, w.marks)
		if s.source.canUndo {
			s.UndoRanks = append(s.UndoRanks, w.undoRank)
		}
		if s.source.graph.HasCosts {
			s.Costs = append(s.Costs, w.cost)
		}
		if isGame {
			s.Odds = append(s.Odds, w.odds)
		}
	}
}
