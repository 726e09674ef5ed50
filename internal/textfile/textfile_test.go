package textfile

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func zipped(text string) string {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return b.String()
}

func TestEveryWayOfSavingReadsAlike(t *testing.T) {
	for name, saved := range map[string]string{
		"clean":            "é\n\nb\n",
		"CRLF":             "é\r\n\r\nb\r\n",
		"CR":               "é\r\rb\r",
		"byte-order mark":  "\xef\xbb\xbfé\n\nb\n",
		"Windows-1252":     "\xe9\n\nb\n",
		"UTF-16":           "\xff\xfe\xe9\x00\n\x00\n\x00b\x00\n\x00",
		"big-end UTF-16":   "\xfe\xff\x00\xe9\x00\n\x00\n\x00b\x00\n",
		"gzip with a mark": zipped("\xef\xbb\xbfé\r\n\r\nb\r\n"),
	} {
		if got, err := Read(strings.NewReader(saved), 100); got != "é\n\nb\n" || err != nil {
			t.Errorf("%s: Read = %q, %v", name, got, err)
		}
		var lines []string
		for line, err := range Lines(iotest.OneByteReader(strings.NewReader(saved))) {
			if err != nil {
				t.Fatal(err)
			}
			lines = append(lines, line.Text)
		}
		if got := strings.Join(lines, "|"); got != "é||b" {
			t.Errorf("%s: Lines = %q", name, got)
		}
	}
}

func TestRefusals(t *testing.T) {
	for saved, want := range map[string]string{
		"PK\x03\x04":                       "not text but a zip archive, as an xlsx",
		zipped(strings.Repeat("a", 1<<20)): "limit of 1 KB",
		zipped("cut short")[:15]:           "unexpected EOF",
	} {
		if _, err := Read(strings.NewReader(saved), 1024); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestUnmarkedUTF16IsNotText(t *testing.T) {
	for _, saved := range []string{"a\x00\n\x00b\x00", "\x00a\x00\n\x00b", "\x34\x04\x30\x04\n\x00"} {
		_, err := Read(strings.NewReader(saved), 100)
		errs := []error{err}
		for _, err := range Lines(strings.NewReader(saved)) {
			errs = append(errs, err)
		}
		for _, err := range errs {
			if err == nil || !strings.Contains(err.Error(), "not text") {
				t.Errorf("%q: got %v", saved, err)
			}
		}
	}
}

func TestInertCellsAreNoFormulas(t *testing.T) {
	for _, cell := range []string{"=1", " =1", "\u00a0\u200b@a", "\n+a", "\ta", "＝1", "-inf", "-1+1", "# a", "'a"} {
		if got := Inert(cell); got != "'"+cell {
			t.Errorf("%q became %q", cell, got)
		}
	}
	for _, cell := range []string{"", "-1", "+.5e-3", "a=1", " a"} {
		if got := Inert(cell); got != cell {
			t.Errorf("%q became %q", cell, got)
		}
	}
}

func TestLinesGoOnAfterALongOne(t *testing.T) {
	for _, length := range []int{longestLine, longestLine + 1, 2 * longestLine, 5*longestLine + 7} {
		for _, end := range []string{"\n", "\r", "\r\n"} {
			long := strings.Repeat("x", length)
			text, want := strings.Join([]string{"a", long, long, "", "b", long}, end), "1a 2! 3! 4 5b 6! "
			if length == longestLine {
				want = strings.ReplaceAll(want, "!", "x")
			}
			for _, r := range []io.Reader{strings.NewReader(text), iotest.HalfReader(strings.NewReader(text)), iotest.DataErrReader(strings.NewReader(text))} {
				got := ""
				for line, err := range Lines(r) {
					if err != nil {
						line.Text = "!"
					}
					got += fmt.Sprintf("%d%.1s ", line.Number, line.Text)
				}
				if got != want {
					t.Errorf("with lines of %d that end in %q: got %q, want %q", length, end, got, want)
				}
			}
		}
	}
}
