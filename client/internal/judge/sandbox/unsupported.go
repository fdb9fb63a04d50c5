//go:build !linux || !(amd64 || arm64)

package sandbox

import (
	"context"
	"time"
)

type confiner struct{}

var errUnsupported = &UnsupportedError{"that takes Linux, on amd64 or arm64"}

func newConfiner(Config) (*confiner, error)                      { return nil, errUnsupported }
func (*confiner) newSlot(Command, Limits, string) (*slot, error) { return nil, errUnsupported }

// A Terminal cannot be opened on this system.
type Terminal struct{}

var errNoTerminal = &UnsupportedError{"running a program on a terminal needs Linux, on amd64 or arm64"}

// OpenTerminal returns an [UnsupportedError].
func (*Sandbox) OpenTerminal(Command, Limits, string) (*Terminal, error) { return nil, errNoTerminal }

// Type returns an [UnsupportedError].
func (*Terminal) Type(context.Context, string, time.Duration) (string, error) {
	return "", errNoTerminal
}

// Close does nothing.
func (*Terminal) Close() {}

func bindToCore(int) (unbind func()) { return func() {} }
