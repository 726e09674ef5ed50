package option

import (
	"fmt"
	"math/big"
	"strings"
	"testing"
	"time"
)

func TestValues(t *testing.T) {
	var (
		l                     List
		number, width, height int
		toggle                bool
		words                 []string
		size                  int64
		duration              time.Duration
		fraction              *big.Rat
	)
	l.Number(&number, "number", 2, "")
	l.Size(&width, &height, "size", "")
	l.Toggle(&toggle, "toggle", "")
	l.Words(&words, "words", "")
	l.Custom("bytes", "", Into(&size, ParseBytes))
	l.Custom("time", "", Into(&duration, ParseDuration))
	l.Custom("fraction", "", Into(&fraction, ParseFraction))
	for name, values := range map[string]struct{ bad, good string }{
		"number":   {"1 x 0x10 99999999999999999999", "0_1,0"},
		"size":     {"0 3x x3 3x-1", "8×6"},
		"toggle":   {"maybe", "true"},
		"words":    {"", "a,b c"},
		"bytes":    {"5 GB 1PB NaN", "1.5kib"},
		"time":     {"0 -1s soon", "90"},
		"fraction": {"1/0 half", "0.5/2"},
	} {
		o, _ := l.Find(name)
		for bad := range strings.FieldsSeq(values.bad) {
			if err := o.Set(bad); err == nil || !strings.HasPrefix(err.Error(), "must be ") {
				t.Errorf("%s %s gave %v", name, bad, err)
			}
		}
		for good := range strings.FieldsSeq(values.good) {
			if err := o.Set(good); err != nil {
				t.Errorf("%s %s: %v", name, good, err)
			}
		}
	}
	if got := fmt.Sprint(number, width, height, toggle, words, size, duration, fraction); got != "10 8 6 true [a b c] 1536 1m30s 1/4" {
		t.Errorf("got %s", got)
	}
}
