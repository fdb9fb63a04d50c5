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

func TestConsolesHaveABasicFont(t *testing.T) {
	if !displayOf("TERM=linux").BasicFont || displayOf("TERM=xterm").BasicFont {
		t.Error("of Linux's terminals, only its console has a basic font")
	}
	if !displayOf("GOOS=windows").BasicFont || displayOf("GOOS=windows WT_SESSION=1").BasicFont {
		t.Error("on Windows, only Windows Terminal is known to have a full font")
	}
}
