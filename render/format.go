package render

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/wend/internal/english"
)

// A Format is a kind of file, named by its extension.
type Format string

// The formats.
const (
	SVG     Format = "svg"
	PNG     Format = "png"
	PDF     Format = "pdf"
	TikZ    Format = "tex" // a picture for LaTeX to \input
	GIF     Format = "gif" // which plays whatever there is to animate
	Mermaid Format = "mmd"
	HTML    Format = "html" // an interactive page that needs no network
	DOT     Format = "dot"
	JSON    Format = "json" // networkx's node-link form
	GraphML Format = "graphml"
	CSV     Format = "csv" // an edge list
)

// Formats lists the formats.
func Formats() []Format {
	return []Format{SVG, PNG, PDF, TikZ, GIF, Mermaid, HTML, DOT, JSON, GraphML, CSV}
}

// FormatOf returns the format that a file's name implies.
func FormatOf(path string) (Format, error) {
	format := Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")))
	format = cmp.Or(map[Format]Format{"gv": DOT, "tikz": TikZ, "mermaid": Mermaid}[format], format)
	if !slices.Contains(Formats(), format) {
		return "", fmt.Errorf("cannot tell the format of %s: its extension must be %s", path, english.Or(Formats()))
	}
	return format, nil
}

// IsPicture reports whether the format is a picture, which must be legible at one scale.
func (f Format) IsPicture() bool { return f == GIF || f.isStill() }

// isStill reports whether the format can hold one still picture.
func (f Format) isStill() bool { return f == SVG || f == PNG || f == PDF || f == TikZ }
