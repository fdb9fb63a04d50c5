package commands

import (
	"cmp"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/adrg/xdg"
	"github.com/spf13/pflag"

	"github.com/gamesd/gamesd/client/internal/render"
	"github.com/gamesd/gamesd/client/internal/session"
)

// globals are the flags that hold for a whole run, unless a line says otherwise.
type globals struct {
	json  bool
	match string
}

func variable(flagName string) string {
	return "GAMECLI_" + strings.ToUpper(strings.ReplaceAll(flagName, "-", "_"))
}

func fromEnvironment(flagName string) string { return strings.TrimSpace(os.Getenv(variable(flagName))) }

// adopt takes in the global flags. The first call of a run starts its session.
func (a *app) adopt(flags *pflag.FlagSet) error {
	if a.session != nil {
		return a.checkUnchanged(flags)
	}
	values := map[string]string{}
	for _, f := range globalFlags {
		value := fromEnvironment(f.name)
		if flags.Changed(f.name) {
			value = strings.TrimSpace(flags.Lookup(f.name).Value.String())
		}
		if f.value == "" {
			on, err := strconv.ParseBool(cmp.Or(value, "false"))
			if err != nil {
				return usagef("%s must be true or false, not %s", variable(f.name), render.Quote(value))
			}
			value = strconv.FormatBool(on)
		}
		values[f.name] = value
	}
	s, err := session.New(session.Settings{
		Server:      values["server"],
		Data:        cmp.Or(expandHome(values["data"]), filepath.Join(xdg.DataHome, programName)),
		Name:        values["name"],
		Token:       fromEnvironment("token"),
		Fingerprint: values["fingerprint"],
		Plaintext:   values["plaintext"] == "true",
		InviteCode:  values["invite-code"],
	}, a.Embed)
	if err != nil {
		return usageError{err}
	}
	if a.console.Interactive() {
		s.Ask = a.console.Ask
	}
	a.session, a.given = s, globals{json: a.out.json, match: values["match"]}
	return nil
}

// checkUnchanged refuses a line that asks for another server, name or directory.
// It may name the ones in use, as a pasted invitation does.
func (a *app) checkUnchanged(flags *pflag.FlagSet) error {
	same := map[string]func(string) bool{
		"server": a.session.Is,
		"data": func(dir string) bool {
			dir, err := filepath.Abs(expandHome(dir))
			return err == nil && dir == a.session.Data
		},
		"name": func(name string) bool { return strings.EqualFold(name, a.session.PlayerName()) },
	}
	for _, f := range globalFlags {
		if is := same[f.name]; is != nil && flags.Changed(f.name) && !is(flags.Lookup(f.name).Value.String()) {
			return usagef("--%s cannot change once gamecli runs: quit, and give that command to your shell", f.name)
		}
	}
	if code, _ := flags.GetString("invite-code"); code != "" {
		a.session.InviteCode = code
	}
	return nil
}

// expandHome does for a leading ~ what a shell would have done.
func expandHome(path string) string {
	if home, err := os.UserHomeDir(); err == nil && (path == "~" || strings.HasPrefix(path, "~/")) {
		return home + path[1:]
	}
	return path
}
