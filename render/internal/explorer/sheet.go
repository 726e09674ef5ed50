package explorer

import (
	"math"

	"example.com/wend/internal/diagram"
	"example.com/wend/puzzles/picture"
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
	diagram.Look
	marks int
	value float64 // NaN if it has none
	ways  []way
}

// A way is a move, whose target is known by its number.
type way struct {
	to, marks, undoRank int
	name                string
	cost, odds          float64
	result              diagram.Position // if the target is only its mirror image
}

func newRow(p diagram.Position) row {
	look := p.Look()
	return row{Look: look, value: look.Payoff, marks: bit(look.IsGoal, isGoal) |
		bit(look.IsStuck && !look.IsGoal && math.IsNaN(look.Payoff), isDeadEnd) | bit(look.Moves == 0, isMeasured) |
		bit(look.Turn == stategraph.Min, isMinsTurn) | bit(look.Turn == stategraph.Chance, isChancesTurn)}
}

// rowOf returns a node with its edges.
func rowOf(d *diagram.Diagram, node int) row {
	role, r := d.Nodes[node], row{value: math.NaN()}
	if d.Play != nil {
		r = newRow(d.Play.Position(node))
		r.marks |= bit(d.Play.IsMeasured(node), isMeasured)
	} else {
		r.Look = diagram.Look{Label: d.Label(node), Text: d.Text(node), Picture: d.Picture(node)}
	}
	r.marks |= bit(role.Is(diagram.Start), isStart) | bit(role.Is(diagram.Goal), isGoal) | bit(role.Is(diagram.DeadEnd), isDeadEnd) |
		bit(role.Is(diagram.Highlighted), isHighlighted)
	if value, ok := d.NodeChannels.Get(diagram.Value, node); ok {
		r.value = value
	}
	for e := range d.Leaving(node) {
		w := way{to: e.To, marks: bit(e.Role.Is(diagram.Best), isBest), name: d.EdgeName(e), cost: e.Cost}
		w.odds, _ = d.EdgeChannels.Get(diagram.Odds, e)
		if d.Play != nil {
			w.result = d.Play.Result(e)
		}
		if d.Play != nil && d.Play.UndoRank != nil {
			w.undoRank = d.Play.UndoRank(e)
		}
		r.ways = append(r.ways, w)
	}
	if d.Play != nil && d.Play.IsFolded {
		r.Moves = len(r.ways)
	}
	return r
}

// A sheet holds rows as columns, which pack well. Columns that the puzzle has no use for are left out.
type sheet struct {
	play  diagram.Play
	spell func(string) picture.Picture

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

	Album album `json:"album"`
}

func (d Drawing) newSheet() *sheet {
	s := &sheet{spell: d.Spell, Hops: []int{}, NameOf: []int{}, MoveMarks: []int{}}
	if d.Diagram.Play != nil {
		s.play = *d.Diagram.Play
	}
	s.play.HasCosts = s.play.HasCosts || d.Diagram.EdgeChannels.Named(diagram.Cost) != nil
	return s
}

// add appends the row of the state with a number.
func (s *sheet) add(number int, r row) {
	isGame := len(s.play.Players) > 0
	s.Labels, s.Marks = append(s.Labels, r.Label), append(s.Marks, r.marks|bit(len(r.ways) < r.Moves, isOpen))
	s.StatusOf, s.Degrees = append(s.StatusOf, s.Statuses.Index(r.Status)), append(s.Degrees, len(r.ways))
	if s.play.Heuristic != "" {
		s.Estimates = append(s.Estimates, r.Estimate)
	}
	if isGame {
		s.Values = append(s.Values, r.value)
	}
	card, board := s.picturesOf(r.Look)
	s.Album.add(&s.Album.Cards, card, nil)
	s.Album.add(&s.Album.Boards, board, card.Shapes)
	for _, w := range r.ways {
		if w.result != nil {
			_, board := s.picturesOf(w.result.Look())
			s.Mirrored = append(s.Mirrored, len(s.Hops))
			s.Album.add(&s.Album.Results, board, nil)
		}
		s.Hops, s.NameOf, s.MoveMarks = append(s.Hops, w.to-number), append(s.NameOf, s.Names.Index(w.name)), append(s.MoveMarks, w.marks)
		if s.play.UndoRank != nil {
			s.UndoRanks = append(s.UndoRanks, w.undoRank)
		}
		if s.play.HasCosts {
			s.Costs = append(s.Costs, w.cost)
		}
		if isGame {
			s.Odds = append(s.Odds, w.odds)
		}
	}
}

func (s *sheet) picturesOf(look diagram.Look) (card, board picture.Picture) {
	card, board = look.Picture, look.Board
	if len(card.Shapes) == 0 {
		card = s.spell(look.Text)
	}
	if len(board.Shapes) == 0 {
		board = card
	}
	return card, board
}
