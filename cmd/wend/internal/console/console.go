// Package console writes to a terminal or a pipe: lines, tables, sketches, notes and progress.
package console

import (
	"bufio"
	"fmt"
	"os"
	"strconv"

	"golang.org/x/term"

	"example.com/wend/internal/english"
)

// A Console is where the command reads and writes.
type Console struct {
	Stdin, Stdout, Stderr *os.File
	// Out buffers Stdout, and remembers its first error.
	Out   *bufio.Writer
	Gauge Gauge
	Style
}

// New returns a console whose style suits its output.
func New(stdin, stdout, stderr *os.File) *Console {
	c := &Console{Stdin: stdin, Stdout: stdout, Stderr: stderr, Out: bufio.NewWriterSize(stdout, 64<<10), Style: Style{Columns: 80}}
	if info, err := stdout.Stat(); IsTerminal(stdout) || err == nil && info.Mode()&os.ModeNamedPipe != 0 {
		c.Out.Reset(sharedScreen{stdout, &c.Gauge})
	}
	if width, _, err := term.GetSize(int(stdout.Fd())); err == nil && width > 0 {
		c.Columns, c.Colored = width, os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	}
	return c
}

// IsTerminal reports whether a person is at the other end of a file.
func IsTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// Note tells the user something that is not a result, on one line.
func (c *Console) Note(format string, args ...any) {
	c.Gauge.Clear()
	fmt.Fprintf(c.Stderr, "wend: %s\n", english.Printable(fmt.Sprintf(format, args...)))
}

// Flush writes what Out holds, and reports any failure so far.
func (c *Console) Flush() error {
	if err := c.Out.Flush(); err != nil {
		return fmt.Errorf("cannot write the output: %w", err)
	}
	return nil
}

// AskNumber asks at the terminal for a whole number in a range, until it gets one or none.
func (c *Console) AskNumber(question string, least, most, usual int) int {
	for {
		fmt.Fprintf(c.Stdout, "%s (%d to %d) [%d]: ", question, least, most, usual)
		var reply string
		_, _ = fmt.Fscanln(c.Stdin, &reply)
		if reply == "" { // an empty line, or the end of input
			return usual
		}
		if n, err := strconv.Atoi(reply); err == nil && least <= n && n <= most {
			return n
		}
	}
}
