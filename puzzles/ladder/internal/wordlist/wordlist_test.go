package wordlist

import (
	"fmt"
	"strings"
	"testing"
)

func read(text string, dropNames bool) string {
	l, err := Read(strings.NewReader(text), dropNames)
	if err != nil {
		return err.Error()
	}
	var words []string
	for length := range MostLetters + 1 {
		for _, e := range l.OfLength(length) {
			words = append(words, e.Word)
			if l.Counted {
				words = append(words, fmt.Sprint(e.Count))
			}
		}
	}
	return strings.Join(words, " ")
}

func TestListsAsPeopleKeepThem(t *testing.T) {
	const plain, counted = "cold cord word", "cold 1200 cord 30 word 7"
	for text, want := range map[string]string{
		"COLD\r\nCord\r\nword": plain,
		"# mine\n\n cold \n\n cord\nword\nCord\ncan't\nice cream\n":             plain,
		"My word list\ncold\ncord\nword\n":                                      plain,
		"Words\ncold\ncord\nword\n":                                             plain,
		"3\ncold/SM\ncord\nword/SM\n":                                           plain,
		"cold, cord, word":                                                      plain,
		"cold cord\nward warm\nword":                                            "cold cord ward warm word",
		"\"cold\",,\n,,\n\"cord\",,\nword,,":                                    plain,
		"1. cold\n2. cord\n3. word":                                             plain,
		"cold not warm, chilly\ncord a thin rope\nword a name":                  plain,
		"cold: not warm\ncord: a rope\nword: a name":                            plain,
		"word;meaning\ncold;chilly\ncord;rope\nword;name":                       plain,
		"word,dist\ncold,0\ncord,1\nword,1":                                     plain,
		"Rank\tWord\n1\tcold\n5\tcord\n9\tword":                                 plain,
		"word,meaning\ncold,\"not\nwarm\"\ncord,5\" rope\nword,name":            plain,
		"| word | count |\n|-|-|\n| cold | 1200 |\n| cord | 30 |\n| word | 7 |": counted,
		"word,length,Frequency\ncold,4,1200\ncord,4,30\nword,4,7":               counted,
		"My words\ncold 1,200\n\" 50\ncord 30\nword 7":                          counted,
		"word;count\ncold;1.200\ncord;30\nword;7":                               counted,
		"word;count\ncold;1.200\ncord;0.25":                                     "cold 1.2 cord 0.25",
		"word,count\ncold,n/a\ncord,30\nword,7":                                 "cold 0 cord 30 word 7",
		`["cold", "cord", "word"]`:                                              plain,
		`{"title": "mine", "words": ["cold", "cord", "word"]}`:                  plain,
		"cold\t1,200\ncord\t30\nword\t7":                                        counted,
		"   1200 cold\n     30 cord\n      7 word":                              counted,
		"sep=;\nword;count\ncold;1200\ncord;30\nword;7":                         counted,
		"Top words\nid,word,count\n1,cold,\"1,200\"\n2,cord,30\n3,word,7":       counted,
		`{"cold": 1200, "cord": 30, "word": 7}`:                                 counted,
		`[["cold", 1200], {"word": "cord", "count": 30}, ["word", 7]]`:          counted,
		"* From the Stanford GraphBase\naargh\nabaca 2\naback*2,,3\n* End":      "aargh 0 abaca 2 aback 105",
		"pa\u0302te\u0301\nΛΟΓΟΣ":                                               "pâté λογος",
		"1033\n1733":                                                            "1033 1733",
		"":                                                                      "the list has no words",
		"\x00\x01\x02\x03":                                                      "the file is not text (save it as plain text or CSV, in UTF-8)",
		"[\n\"cold\",\n":                                                        "line 1: the [ here is never closed, so the list may be cut short",
		"[\ncold]":                                                              "line 2: bad JSON: invalid character 'c' looking for beginning of value",

		"const words = [\n  \"cold\", \"cord\",\n  \"word\"\n];": plain,
		"['cold', 'cord',\n'word',\n]":                           plain,
		"import a from 'lib'\nexport const W: string[] = [ // it's mine\n'cold', /* 'warm', */ `cord`, 'word']": plain,
		"export default ['cold', 'cord', 'word']": plain,
		"\"\"\"Some words.\"\"\"\nWORDS = (\n  # 'warm',\n  'cold', 'cord', 'word')\nprint('done', WORDS['key'])": plain,
		"a = {'cold', 'cord'}\nb = frozenset([u'w\\u006frd'])":                                                    plain,
		"WORDS = \"\"\"cold cord\nword\"\"\".split()":                                                             plain,
		"var words = []string{\"cold\", \"cord\", \"word\"}":                                                      plain,
		"module.exports = {title: 'mine', words: ['cold', 'cord', 'word']}":                                       plain,
		"w = [{word: 'cold', hint: 'icy'}, {word: 'cord'}, {word: 'word'}]":                                       plain,
		"cold not warm (\"icy\")\ncord a thin rope\nword a name":                                                  plain,
		"cold ['kold] 'icy', chilly\ncord ['kord]\nword ['werd]":                                                  plain,
		"cold = not warm ('icy', 'raw')\ncord = a rope\nword = a name":                                            plain,
		"counts = {'cold': 1200, 'cord': 30, 'word': 7}":                                                          counted,
		"counts = [('cold', 1200), ('cord', 30), ('word', 7)]":                                                    counted,
	} {
		if got := read(text, false); got != want {
			t.Errorf("%q reads as %q, want %q", text, got, want)
		}
	}
}

func TestNamesAreDroppedUnlessAllIsCapitals(t *testing.T) {
	for text, want := range map[string]string{"cold\nRome\nNASA\nwarm": "cold warm", "COLD\nWARM": "cold warm"} {
		if got := read(text, true); got != want {
			t.Errorf("%q reads as %q, want %q", text, got, want)
		}
	}
}

func TestSkippedSaysWhy(t *testing.T) {
	l, _ := Read(strings.NewReader("cold\ncan't\nwon't\nCold\n"), false)
	if got, want := l.Skipped(), `skipped 3 entries: 2 not all letters ("can't"), 1 repeated ("cold")`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"cold\nwarm", "word,count\ncold,3", `[["a", 1], {"word": "b"}]`, "* GraphBase\naback*2,,3", "w = [('a', 1), {word: `b`}] # c\n'd e'.split()"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		l, err := Read(strings.NewReader(text), false)
		if err != nil {
			return
		}
		for length := range MostLetters + 1 {
			for _, e := range l.OfLength(length) {
				if len(Letters(nil, e.Word)) != length || length == 0 {
					t.Fatalf("%q is filed under %d letters", e.Word, length)
				}
			}
		}
	})
}
