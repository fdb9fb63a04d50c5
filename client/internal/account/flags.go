package account

import (
	"path/filepath"
	"strings"

	"github.com/gamesd/gamesd/client"
)

// Flags returns the global flags that turn the inherited settings into s. No flag holds a token.
func (s Settings) Flags() (flags []string) {
	add := func(flag, value, inherited string) {
		switch {
		case value == inherited:
		case value == "" || strings.HasPrefix(value, "-"):
			flags = append(flags, flag+"="+value)
		default:
			flags = append(flags, flag, value)
		}
	}
	add("--server", s.Server, s.Inherited.Server)
	if s.Plaintext && !s.Inherited.Plaintext {
		flags = append(flags, "--plaintext")
	} else if !s.Plaintext && s.Inherited.Plaintext {
		flags = append(flags, "--plaintext=false")
	}
	add("--fingerprint", canonicalFingerprint(s.Fingerprint), canonicalFingerprint(s.Inherited.Fingerprint))
	add("--invite-code", s.InviteCode, s.Inherited.InviteCode)
	add("--data", absolute(s.DataDir), absolute(s.Inherited.DataDir))
	add("--name", s.Name, s.Inherited.Name)
	return flags
}

func canonicalFingerprint(text string) string {
	if canonical, err := client.ParseFingerprint(text); err == nil {
		return canonical
	}
	return text
}

func absolute(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		return abs
	}
	return path
}

// Flags returns the global flags with which a later run is the same player on the same server.
func (a *Account) Flags() []string { return a.settingsForLaterRun().Flags() }

// WatchFlags has changed called with Flags, after each step that may change them.
func (a *Account) WatchFlags(changed func([]string)) { a.flagsChanged = changed }

func (a *Account) reportFlags() {
	if a.flagsChanged != nil {
		a.flagsChanged(a.Flags())
	}
}

// FlagsAs is Flags for another name.
func (a *Account) FlagsAs(name string) []string {
	s := a.settingsForLaterRun()
	s.Name = name
	return s.Flags()
}

// settingsForLaterRun returns the settings without those that a later run does not need.
func (a *Account) settingsForLaterRun() Settings {
	s := a.Settings()
	if s.Fingerprint != "" && s.Inherited.Fingerprint == "" && s.Fingerprint == a.saved().Fingerprint {
		s.Fingerprint = ""
	}
	if a.player != nil {
		s.InviteCode = s.Inherited.InviteCode
	}
	return s
}
