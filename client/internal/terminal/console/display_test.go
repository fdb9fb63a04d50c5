package console

import (
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
)

// displayOf returns the display for settings such as "TERM=xterm LANG=C GOOS=windows".
func displayOf(settings string) Display {
	env := map[string]string{}
	for setting := range strings.FieldsSeq(settings) {
		name, value, _ := strings.Cut(setting, "=")
		env[name] = value
	}
	return newDisplay(colorprofile.Env(strings.Fields(settings)), func(name string) string { return env[name] }, env["GOOS"])
}

func TestTheLocaleDecidesOnASCII(t *testing.T) {
	for want, all := range map[bool][]string{
		true: {
			"LC_ALL=C", "LANG=POSIX", "LANG=en_US", "LANG=es_ES.ISO-8859-1", "LC_CTYPE=ru_RU.KOI8-R", "LANG=de_DE@euro",
			"LC_ALL=C LC_CTYPE=C.UTF-8 LANG=C.UTF-8", "LC_ALL= LC_CTYPE=C LANG=C.UTF-8", "LANG=C GOOS=windows",
		},
		false: {
			"", "GOOS=windows", "LANG=C.utf8", "LANG=sr_RS.UTF-8@latin", "LC_CTYPE=UTF-8 LANG=C", "LC_ALL=en_US.UTF8 LC_CTYPE=C",
			"LC_ALL= LANG=en_US.utf-8", "LC_MESSAGES=C LANG=en_US.UTF-8",
		},
	} {
		for _, settings := range all {
			if got := displayOf(settings).ASCII; got != want {
				t.Errorf("%s: ASCII is %t", settings, got)
			}
		}
	}
}

func TestKindsOfTerminal(t *testing.T) {
	for want, all := range map[Display][]string{
		{Colors: colorprofile.NoTTY, ASCII: true}:                       {"TERM=dumb"},
		{Colors: colorprofile.ASCII, ASCII: true}:                       {"TERM=vt52", "TERM=vt100", "TERM=vt102", "TERM=VT220", "TERM=vt100-am COLORTERM=truecolor"},
		{Colors: colorprofile.ASCII}:                                    {"TERM=xterm-mono"},
		{Colors: colorprofile.ANSI, EightColors: true, ASCII: true}:     {"TERM=ansi", "TERM=pcansi COLORTERM=truecolor"},
		{Colors: colorprofile.ANSI, EightColors: true, BasicFont: true}: {"TERM=linux", "TERM=screen.linux"},
		{Colors: colorprofile.ANSI, EightColors: true}:                  {"TERM=xterm-color", "TERM=cygwin"},
		{Colors: colorprofile.ANSI}:                                     {"TERM=xterm", "TERM=xterm-16color", "TERM=rxvt"},
		{Colors: colorprofile.ANSI256}:                                  {"TERM=xterm-256color", "TERM=vte-256color", "TERM=screen"},
		{Colors: colorprofile.TrueColor}:                                {"TERM=xterm COLORTERM=truecolor"},
	} {
		for _, settings := range all {
			if got := displayOf(settings + " LANG=C.UTF-8"); got != want {
				t.Errorf("%s: got %+v, want %+v", settings, got, want)
			}
		}
	}
	if !displayOf("GOOS=windows").BasicFont || displayOf("GOOS=windows WT_SESSION=1").BasicFont {
		t.Error("on Windows, only Windows Terminal is known to have a full font")
	}
}
