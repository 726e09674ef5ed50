// Package notices holds the licences of everything in the command. Its test makes
// them from what is linked; the folder within has those that come with no module.
package notices

import _ "embed"

// Text is all the notices.
//
//go:embed notices.txt
var Text string
