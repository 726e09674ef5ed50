package play

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/wend/cmd/wend/internal/exit"
	"example.com/wend/puzzles"
)

// A Painter writes a screen for a terminal so many columns wide, with one of its moves picked out or none (-1).
type Painter func(screen Screen, columns, picked int) string

// Interact plays at a terminal, key by key, and returns the last screen.
func (s *Session) Interact(ctx context.Context, first Screen, in io.Reader, out io.Writer, paint Painter) (Screen, error) {
	ctx, stopThinking := context.WithCancel(ctx)
	defer stopThinking()
	m := &model{screen: first, paint: paint, picked: -1, columns: 80, enter: func(line string) tea.Msg {
		screen, err := s.Enter(ctx, line)
		return answer{screen, err}
	}}
	_, err := tea.NewProgram(m, tea.WithContext(ctx), tea.WithInput(in), tea.WithOutput(out), tea.WithoutSignalHandler()).Run()
	return m.screen, cmp.Or(context.Cause(ctx), m.err, err)
}

// A model is the terminal's side of a session. The session thinks in the
// background, so that Ctrl-C works at any moment.
type model struct {
	enter   func(line string) tea.Msg
	paint   Painter
	screen  Screen
	columns int
	typed   string
	picked  int
	waiting []string // the line being thought about, and any typed since
	err     error
}

type answer struct {
	screen Screen
	err    error
}

func (*model) Init() tea.Cmd { return nil }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.columns = cmp.Or(msg.Width, m.columns)
	case tea.PasteMsg:
		m.typed += strings.Join(strings.Fields(msg.Content), " ")
	case tea.KeyPressMsg:
		return m, m.press(msg)
	case answer:
		if m.screen, m.err, m.picked, m.waiting = msg.screen, msg.err, -1, m.waiting[1:]; m.err != nil || m.screen.Over {
			return m, tea.Quit
		}
		return m, m.think()
	}
	return m, nil
}

func (m *model) press(key tea.KeyPressMsg) tea.Cmd {
	switch name := key.String(); name {
	case "ctrl+c":
		m.err = exit.ErrInterrupted
		return tea.Quit
	case "ctrl+d", "esc":
		return m.submit(":quit")
	case "ctrl+z":
		return m.submit(":undo")
	case "enter", "ctrl+j":
		if m.typed == "" && m.picked >= 0 {
			move := m.screen.Moves[m.picked]
			return m.submit(move.Name + "  " + move.To.Label())
		}
		return m.submit(m.typed)
	case "backspace":
		letters := []rune(m.typed)
		m.typed = string(letters[:max(len(letters)-1, 0)])
	case "left", "right", "up", "down":
		if m.isSteered() {
			return m.submit(name)
		}
		step := map[string]int{"right": 1, "down": 1, "left": -1, "up": -1}[name]
		m.picked = (max(m.picked, min(-step, 0)) + step + len(m.screen.Moves)) % len(m.screen.Moves)
	default:
		m.typed += key.Text
	}
	return nil
}

// isSteered reports whether the moves are directions, which the arrow keys then make.
func (m *model) isSteered() bool {
	return !slices.ContainsFunc(m.screen.Moves, func(move puzzles.Move) bool {
		return !slices.ContainsFunc(append([]string{move.Name}, move.Aliases...), func(name string) bool {
			return slices.Contains([]string{"left", "right", "up", "down"}, name)
		})
	})
}

func (m *model) submit(line string) tea.Cmd {
	if m.typed, m.waiting = "", append(m.waiting, line); len(m.waiting) > 1 {
		return nil
	}
	return m.think()
}

func (m *model) think() tea.Cmd {
	if len(m.waiting) == 0 {
		return nil
	}
	line := m.waiting[0]
	return func() tea.Msg { return m.enter(line) }
}

func (m *model) View() tea.View {
	prompt, keys := "> "+m.typed+"▏", "Type a move, or pick one with the arrow keys, then Enter."
	if len(m.waiting) > 0 {
		prompt += " thinking"
	}
	if m.isSteered() {
		keys = "The arrow keys move."
	}
	view := tea.NewView(m.paint(m.screen, m.columns, m.picked) + "\n" + prompt + "\n\n" + keys + "\nAlso: hint, undo (Ctrl-Z), quit (Esc).")
	view.AltScreen = true
	return view
}
