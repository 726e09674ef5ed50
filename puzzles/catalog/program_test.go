package catalog

import (
	"errors"
	"os"
	"testing"

	"example.com/wend/puzzles/program"
)

func TestOnlyAnEnvThatAllowsItStartsAProcess(t *testing.T) {
	const rules = "open('ran', 'w')"
	inFolder(t, map[string]string{"rules.py": rules})
	for _, s := range []Spec{
		{Name: "rules.py"}, {Name: "rules.py", Files: map[string][]byte{"rules.py": []byte(rules)}}, {Name: "program", Args: []string{"python3", "rules.py"}},
	} {
		if _, err := New(t.Context(), s, Env{}); err == nil {
			t.Errorf("%v was built", s)
		}
		if _, err := s.Pack(t.Context(), Env{MayRun: true}); !errors.Is(err, program.ErrNoSpill) {
			t.Errorf("packing %v gave %v", s, err)
		}
	}
	if _, err := os.Stat("ran"); err == nil {
		t.Error("the file ran")
	}
}
