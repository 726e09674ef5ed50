package render

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/wend/internal/testenv"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/hanoi"
	"example.com/wend/puzzles/peg"
	"example.com/wend/stategraph"
)

// A desk is a folder in which other programs read what we write.
type desk struct {
	*testing.T
	folder string
}

func newDesk(t *testing.T) desk {
	if testing.Short() {
		t.Skip("other programs have no races of ours to find")
	}
	return desk{t, t.TempDir()}
}

func (d desk) put(name string, data []byte) {
	d.Helper()
	if err := os.WriteFile(filepath.Join(d.folder, name), data, 0o666); err != nil {
		d.Fatal(err)
	}
}

func (d desk) run(program string, args ...string) string {
	d.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(d.Context(), testenv.Program(d, program), args...)
	cmd.Dir, cmd.Stderr = d.folder, &stderr
	output, err := cmd.Output()
	if err != nil {
		d.Fatalf("%s: %v\n%s%s", program, err, output, &stderr)
	}
	return string(output)
}

func (d desk) picture(name string) image.Image {
	return must(png.Decode(bytes.NewReader(must(os.ReadFile(filepath.Join(d.folder, name))))))
}

// latex compiles a document to doc.pdf, and returns what pdflatex said.
func (d desk) latex(class, body string) string {
	d.Helper()
	d.put("doc.tex", []byte(`\documentclass{`+class+`}\usepackage{tikz}\begin{document}`+body+`\end{document}`))
	return d.run("pdflatex", "-halt-on-error", "-interaction=nonstopmode", "doc.tex")
}

// leftOf returns how far across a PDF's page a word first stands.
func (d desk) leftOf(word, pdf string) float64 {
	d.Helper()
	box := regexp.MustCompile(`xMin="(\S+)" [^>]*>` + word + `<`).FindStringSubmatch(d.run("pdftotext", "-bbox", pdf, "-"))
	if box == nil {
		d.Fatalf("%s lacks %q", pdf, word)
	}
	return must(strconv.ParseFloat(box[1], 64))
}

// browse opens a page in Chromium, which has no network, and lets its scripts finish.
func (d desk) browse(page string, args ...string) string {
	d.Helper()
	d.put("page.html", []byte(`<!doctype html><meta charset="utf-8"><body style="margin:0">`+page))
	args = append(args, "--headless", "--disable-gpu", "--hide-scrollbars", "--user-data-dir=profile", "--virtual-time-budget=20000",
		"--disable-background-networking", "--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND")
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	return d.run("chromium", append(args, "file://"+filepath.Join(d.folder, "page.html"))...)
}

// unlikeness returns the part of a picture's ink that another, laid over it at an offset, has otherwise.
// It compares squares of a few pixels, since every program smooths edges in its own way.
func unlikeness(ours, theirs image.Image, offset image.Point) float64 {
	const side, visibly = 4, 40
	mean := func(p image.Image, corner image.Point) (sum [3]float64) {
		for i := range side * side {
			r, g, b, _ := p.At(corner.X+i%side, corner.Y+i/side).RGBA()
			sum = [3]float64{sum[0] + float64(r>>8)/side/side, sum[1] + float64(g>>8)/side/side, sum[2] + float64(b>>8)/side/side}
		}
		return sum
	}
	gap := func(a, b [3]float64) float64 {
		return max(math.Abs(a[0]-b[0]), math.Abs(a[1]-b[1]), math.Abs(a[2]-b[2]))
	}
	paper, inked, unlike := mean(ours, image.Point{}), 0.0, 0.0
	for y := side; y < ours.Bounds().Dy()-2*side; y += side {
		for x := side; x < ours.Bounds().Dx()-2*side; x += side {
			a, b := mean(ours, image.Pt(x, y)), mean(theirs, image.Pt(x, y).Add(offset))
			if gap(a, paper) > 4 {
				inked++
			}
			if gap(a, b) > visibly {
				unlike++
			}
		}
	}
	return unlike / inked
}

func TestEveryFormatShowsTheSamePicture(t *testing.T) {
	p := must(peg.New(peg.Options{Board: must(peg.Triangle(4)), Empty: 2}))
	for view, theme := range map[puzzles.ViewKind]Theme{puzzles.WinningView: Dark, puzzles.SolutionView: Print, puzzles.LayersView: Light} {
		d, s := newDesk(t), show(t, p, view, Options{Width: 1200, Height: 800, Theme: theme})
		for _, format := range []Format{SVG, PNG, PDF, TikZ} {
			d.put("a."+string(format), write(t, s, format))
		}
		d.run("rsvg-convert", "-o", "svg.png", "a.svg")
		d.run("pdftoppm", "-r", "96", "-png", "-singlefile", "a.pdf", "pdf")
		d.latex("article", `\linewidth=20in\textheight=20in\pdfpagewidth=900bp\pdfpageheight=600bp\hoffset=-1in\voffset=-1in\shipout\hbox{\input{a}}`)
		d.run("pdftoppm", "-r", "96", "-png", "-singlefile", "doc.pdf", "tex")
		// TikZ is set in TeX's own letters, which have other shapes but must stand in the same place.
		if ours, theirs := d.leftOf("Peg", "a.pdf"), d.leftOf("Peg", "doc.pdf"); math.Abs(ours-theirs) > 1 {
			t.Errorf("%s: the heading is at %g in the PDF, and at %g in the TikZ", view, ours, theirs)
		}
		for name, tolerance := range map[string]float64{"svg.png": 0.01, "pdf.png": 0.03, "tex.png": 0.15} {
			if got := unlikeness(d.picture("a.png"), d.picture(name), image.Point{}); got > tolerance {
				t.Errorf("%s: %s differs from the PNG in %.1f%% of its ink", view, name, 100*got)
			}
		}
	}
}

// Every format can set the first of these as text. The others need fonts that pdflatex lacks, or are no letters at all.
var (
	plainLabels = []string{
		`a_b^c #1 ~ \ {x} 50% & $`, `\end{tikzpicture}`, `<b>"q"</b> | (x) -- [y]`, "**a** `b` #35; &amp;", "1. one", "- x", "$$x$$",
		"%%{init}%%", "direction LR", "style a:#fff;", "fa:fa-car", "www.example.com", "end", "α ≤ β → γ", "café ñ ő ß",
	}
	exoticLabels = []string{"Москва", "日本語", "😀 ♞", `a\x1b[0m`, "\U0010fffd", " two  spaces ", "\n\nlines\n\n2) more\n", strings.Repeat("long ", 300)}
)

// trail is a puzzle whose states have the labels, and whose moves have them as names and cost their numbers.
func trail(labels []string) *puzzles.Puzzle {
	return puzzles.New(puzzles.Rules[int]{
		Title: `a: "b" \ 😀 %`,
		Space: stategraph.Space[int]{
			Starts: []int{0},
			Goals:  []int{len(labels) - 1},
			Next:   func(dst []int, i int) []int { return append(dst, min(i+1, len(labels)-1)) },
			Cost:   func(m stategraph.Transition[int]) float64 { return float64(m.From) + 0.5 },
		},
		Label:    func(i int) string { return labels[i] },
		MoveName: func(m stategraph.Transition[int]) string { return labels[m.From] },
	})
}

func wantWords(t *testing.T, where, text string, labels []string) {
	t.Helper()
	for _, word := range strings.Fields(strings.Join(labels, " ")) {
		if !strings.Contains(text, word) {
			t.Errorf("%s lacks %q:\n%s", where, word, text)
		}
	}
}

func TestPDFHasItsFontsAndItsText(t *testing.T) {
	labels := slices.Concat(plainLabels, exoticLabels[:5])
	d, s := newDesk(t), show(t, trail(labels), puzzles.WholeView, Options{Detail: Labels})
	d.put("a.pdf", write(t, s, PDF))
	wantWords(t, "the PDF", d.run("pdftotext", "a.pdf", "-"), labels)
	wantWords(t, "the PDF's title", d.run("pdfinfo", "a.pdf"), []string{s.diagram.Title})
	wantWords(t, "the notes", notes(t, s, PDF), []string{`\U0010fffd`})
	if fonts := d.run("pdffonts", "a.pdf"); strings.Count(fonts, "Identity-H       yes") != 2 || strings.Count(fonts, "\n") != 4 {
		t.Errorf("two fonts should be embedded:\n%s", fonts)
	}
}

func TestTikZCompilesWithAnyLabelAndFitsThePage(t *testing.T) {
	d, s := newDesk(t), show(t, trail(slices.Concat(plainLabels, exoticLabels)), puzzles.WholeView, Options{Detail: Labels})
	d.put("a.tex", write(t, s, TikZ))
	wantWords(t, "the notes", notes(t, s, TikZ), []string{"pdflatex cannot set", `\U0010fffd`})
	for class, body := range map[string]string{"article": `\noindent\input{a}`, "beamer": `\begin{frame}{A}\input{a}\end{frame}`} {
		if said := d.latex(class, body); strings.Contains(said, "Overfull") || strings.Contains(said, "Font Warning") {
			t.Errorf("in %s:\n%s", class, said)
		}
		// TeX has its own quotation marks, and sets an accent apart from its letter.
		text := strings.ReplaceAll(d.run("pdftotext", "doc.pdf", "-"), "‘", "`")
		wantWords(t, class, text, plainLabels[:len(plainLabels)-1])
	}
}

func TestWhatItsReaderWouldRefuseIsNotWritten(t *testing.T) {
	for format, disks := range map[Format]int{TikZ: 9, Mermaid: 6} {
		path := filepath.Join(t.TempDir(), "a."+string(format))
		err := show(t, must(hanoi.New(hanoi.Options{Disks: disks})), puzzles.WholeView, Options{}).Save(t.Context(), path)
		if left, _ := os.ReadDir(filepath.Dir(path)); err == nil || !strings.Contains(err.Error(), "show a part") || len(left) > 0 {
			t.Errorf("%s: got %v, and the files %v", format, err, left)
		}
	}
}
