// Package tex writes text so that LaTeX sets it as it stands. It asks for no
// package, and for no font but those that come with every TeX.
package tex

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Setup makes two escapes into true letters, within a group: LaTeX's own are a rule, and a font that may be a bitmap.
const Setup = `\def\_{\texttt{\char95}}\def\${{\char36}}`

// Escape returns the LaTeX for one line of text, and whether pdflatex has all its characters.
func Escape(text string) (latex string, ok bool) {
	var b strings.Builder
	before := ' '
	for _, c := range norm.NFC.String(text) {
		code, known := escape(c)
		switch {
		case !known:
			return "", false
		case code == " " && unicode.IsSpace(before):
			code = `\ `
		case c == '-' && before == '-', c == ',' && before == ',', c == '\'' && before == '\'':
			code = "{}" + code // or the pair would make a ligature
		}
		b.WriteString(code)
		before = c
	}
	return b.String(), true
}

func escape(c rune) (code string, ok bool) {
	if code, ok := symbols[c]; ok {
		return code, true
	}
	if name, ok := mathematics[c]; ok {
		return "$" + name + "$", true
	}
	if ' ' <= c && c <= '~' {
		return string(c), true
	}
	parts := []rune(norm.NFD.String(string(c)))
	if len(parts) != 2 || parts[0] > 'z' || !unicode.IsLetter(parts[0]) || accents[parts[1]] == "" {
		return "", false
	}
	letter := string(parts[0])
	if letter == "i" && norm.NFD.PropertiesString(string(parts[1])).CCC() == above {
		letter = `\i`
	}
	return fmt.Sprintf(`\%s{%s}`, accents[parts[1]], letter), true
}

// above is Unicode's class of the marks that stand over a letter.
const above = 230

var accents = map[rune]string{
	0x300: "`", 0x301: "'", 0x302: "^", 0x303: "~", 0x304: "=", 0x306: "u", 0x307: ".",
	0x308: `"`, 0x30a: "r", 0x30b: "H", 0x30c: "v", 0x323: "d", 0x327: "c", 0x331: "b",
}

// The upright forms of some of ASCII are only in the typewriter font.
var symbols = map[rune]string{
	'#': `\#`, '%': `\%`, '&': `\&`, '$': `\$`, '_': `\_`,
	'"': `\texttt{\char34}`, '^': `\texttt{\char94}`, '~': `\texttt{\char126}`, '`': "{`}",
	'\t': " ", '\u00a0': "~", '–': `\textendash{}`, '—': `\textemdash{}`, '…': `\dots{}`,
	'‘': "{`}", '’': "{'}", '“': "{``}", '”': "{''}", '¡': "{!`}", '¿': "{?`}",
	'ß': `\ss{}`, 'æ': `\ae{}`, 'Æ': `\AE{}`, 'œ': `\oe{}`, 'Œ': `\OE{}`, 'ø': `\o{}`, 'Ø': `\O{}`, 'ł': `\l{}`, 'Ł': `\L{}`, 'ı': `\i{}`,
}

var mathematics = pairs(`
	α \alpha β \beta γ \gamma δ \delta ε \varepsilon ϵ \epsilon ζ \zeta η \eta θ \theta ι \iota κ \kappa λ \lambda μ \mu µ \mu
	ν \nu ξ \xi ο o π \pi ρ \rho σ \sigma ς \varsigma τ \tau υ \upsilon φ \varphi ϕ \phi χ \chi ψ \psi ω \omega
	Γ \Gamma Δ \Delta Θ \Theta Λ \Lambda Ξ \Xi Π \Pi Σ \Sigma Υ \Upsilon Φ \Phi Ψ \Psi Ω \Omega
	\ \backslash { \{ } \} < < > > | |
	− - ± \pm × \times ÷ \div · \cdot • \bullet ● \bullet ° ^\circ ′ ' ∞ \infty ≤ \leq ≥ \geq ≠ \neq ≈ \approx ≡ \equiv
	← \leftarrow → \rightarrow ↑ \uparrow ↓ \downarrow ↔ \leftrightarrow ⇒ \Rightarrow ⇐ \Leftarrow ⇔ \Leftrightarrow ↦ \mapsto
	¬ \neg ∧ \wedge ∨ \vee ∀ \forall ∃ \exists ⊤ \top ⊥ \bot ∈ \in ∉ \notin ∅ \emptyset ∪ \cup ∩ \cap ⊂ \subset ⊆ \subseteq
	⟨ \langle ⟩ \rangle ▲ \bigtriangleup ▼ \bigtriangledown ♣ \clubsuit ♠ \spadesuit
	¹ ^1 ² ^2 ³ ^3 ₀ _0 ₁ _1 ₂ _2 ₃ _3 ₄ _4 ₅ _5 ₆ _6 ₇ _7 ₈ _8 ₉ _9`)

// pairs reads a table in which each character is followed by its code.
func pairs(table string) map[rune]string {
	codes := map[rune]string{}
	for words := strings.Fields(table); len(words) > 0; words = words[2:] {
		codes[[]rune(words[0])[0]] = words[1]
	}
	return codes
}
