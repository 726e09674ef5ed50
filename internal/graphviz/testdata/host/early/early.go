// Package early initialises between go-graphviz and render, as a host's packages may.
package early

import (
	"os"

	_ "github.com/goccy/go-graphviz" // so that it initialises after that package, and before render
)

// TempDir is the temporary folder at that moment.
var TempDir = os.TempDir()

// init logs each start of the program, a child's too, in the file that $STARTS names.
func init() {
	if log, err := os.OpenFile(os.Getenv("STARTS"), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600); err == nil {
		log.WriteString("started\n")
		log.Close()
	}
}
