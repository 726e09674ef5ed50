package remedy

import (
	"errors"
	"fmt"
	"io"
	"testing"
)

func TestTheOptionSurvivesWrappingAndStaysOutOfTheText(t *testing.T) {
	err := fmt.Errorf("roads.csv: %w", By("input matrix", io.EOF))
	if Of(err) != "input matrix" || err.Error() != "roads.csv: EOF" || !errors.Is(err, io.EOF) || Of(io.EOF) != "" {
		t.Errorf("got %q with option %q", err, Of(err))
	}
}
