//go:build testgame

package main

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestNim runs the scripts about a game that has only its engine.
func TestNim(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:       "testdata/play/testgame",
		Setup:     setUpScript,
		Condition: func(string) (bool, error) { return sandboxSupport() == nil, nil },
	})
}
