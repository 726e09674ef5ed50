//go:build linux

package main

import (
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/creack/pty"
	"golang.org/x/term"

	"example.com/wend/cmd/wend/internal/exit"
)

// A terminal collects what a pseudo-terminal has shown.
type terminal struct {
	mutex sync.Mutex
	shown strings.Builder
}

func (tt *terminal) Write(data []byte) (int, error) {
	tt.mutex.Lock()
	defer tt.mutex.Unlock()
	return tt.shown.Write(data)
}

func (tt *terminal) shows(text string) bool {
	tt.mutex.Lock()
	defer tt.mutex.Unlock()
	return strings.Contains(tt.shown.String(), text)
}

func TestPlayInATerminal(t *testing.T) {
	const left, right, up, down, ready = "\x1b[D", "\x1b[C", "\x1b[A", "\x1b[B", "quit (Esc)"
	for _, test := range []struct {
		args   string
		script []string // what to wait for and what to type, in turn
		status int
	}{
		{"peg", []string{"Rows", "4\r", "Empty hole", "2\r", ready, "7-2\rundo\rhint\r7-2\r1-4\r9-7\r7-2\r6-1\r1-4\r4-6\r10-3\r", "8 pegs removed"}, 0},
		{"fibs --size 2 --ceiling 5 --seed 1", []string{ready, strings.Repeat(left+up+right+down, 20), "The final score is"}, 0},
		{"tictactoe --bot first --seed 1", []string{ready, "b2\rb1\rb3\r", "X has won"}, 0},
		{"coins --flips 1 --seed 1", []string{ready, right + "\r", "The final score is"}, 0},
		{"hanoi", []string{ready, "\x03", "interrupted"}, exit.Interrupted},
	} {
		t.Run(test.args, func(t *testing.T) {
			keyboard, line, err := pty.Open()
			if err != nil {
				t.Skip("there is no pseudo-terminal:", err)
			}
			defer keyboard.Close()
			defer line.Close()
			_ = pty.Setsize(keyboard, &pty.Winsize{Rows: 40, Cols: 100})
			before, _ := term.GetState(int(line.Fd()))
			cmd := exec.CommandContext(t.Context(), "wend", append([]string{"play"}, strings.Fields(test.args)...)...)
			cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.Env = line, line, line, append(os.Environ(), "TERM=xterm-256color", "NO_COLOR=")
			if err := cmd.Start(); err != nil {
				t.Fatal(err)
			}
			tt := &terminal{}
			go func() { _, _ = io.Copy(tt, keyboard) }()
			for i, text := range test.script {
				if i%2 == 0 {
					await(func() bool { return tt.shows(text) })
				} else {
					_, _ = keyboard.WriteString(text)
				}
			}
			status := exitStatus(cmd.Wait())
			if after, _ := term.GetState(int(line.Fd())); status != test.status || *after != *before {
				t.Errorf("status %d, and the terminal went from %v to %v", status, before, after)
			}
		})
	}
}

func TestWorkThatReportsNothingShowsThatItIsAlive(t *testing.T) {
	screen, line, err := pty.Open()
	if err != nil {
		t.Skip("there is no pseudo-terminal:", err)
	}
	defer screen.Close()
	defer line.Close()
	cmd := exec.CommandContext(t.Context(), "wend", "graph", "hanoi", "--disks", "8", "--layout", "fdp", "--format", "svg")
	cmd.Stderr, cmd.Env = line, append(os.Environ(), "TERM=xterm")
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	tt := &terminal{}
	go func() { _, _ = io.Copy(tt, screen) }()
	await(func() bool { return tt.shows("working") })
	_ = cmd.Process.Signal(os.Interrupt)
	if status := exitStatus(cmd.Wait()); status != exit.Interrupted {
		t.Errorf("status %d", status)
	}
}
