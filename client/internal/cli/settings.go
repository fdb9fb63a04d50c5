package cli

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/adrg/xdg"

	"github.com/gamesd/gamesd/client/internal/account"
	"github.com/gamesd/gamesd/client/internal/account/connection"
	"github.com/gamesd/gamesd/client/internal/cli/flags"
	"github.com/gamesd/gamesd/client/internal/failure"
	"github.com/gamesd/gamesd/engine/phrase"
)

// envName returns the environment variable for a setting: GAMECLI_INVITE_CODE for
// invite-code.
func envName(setting string) string {
	return "GAMECLI_" + strings.ToUpper(strings.ReplaceAll(setting, "-", "_"))
}

func getenv(setting string) string { return strings.TrimSpace(os.Getenv(envName(setting))) }

// textSetting returns a global flag's value, or else that of its variable.
func textSetting(values flags.Values, f *flags.Flag) string {
	if _, given := values.Lookup(f); given {
		return values.Text(f)
	}
	return getenv(f.Name)
}

// boolSetting is textSetting for a boolean flag. It fails if the variable is needed
// and is not a boolean.
func boolSetting(values flags.Values, f *flags.Flag) (bool, error) {
	if _, given := values.Lookup(f); given {
		return values.Bool(f), nil
	}
	on, err := strconv.ParseBool(cmp.Or(getenv(f.Name), "false"))
	if err != nil {
		return false, failure.Usagef("%s must be true or false, not %s", envName(f.Name), phrase.Quote(getenv(f.Name)))
	}
	return on, nil
}

// wantsJSON tells whether a line's result, or its error, is to be JSON. It works
// on flags that have not been validated.
func (r *runner) wantsJSON(values flags.Values) bool {
	on, _ := boolSetting(values, flags.JSON) // configure reports a bad variable
	_, given := values.Lookup(flags.JSON)
	return on || !given && r.defaultJSON
}

// applyGlobalFlags configures the run from its first line. For later lines, it
// checks that they agree with the first.
func (r *runner) applyGlobalFlags(ctx context.Context, values flags.Values) error {
	if r.configured {
		return r.reconfigure(ctx, values)
	}
	return r.configure(values)
}

func (r *runner) configure(values flags.Values) error {
	json, err := boolSetting(values, flags.JSON)
	if err != nil {
		return err
	}
	settings, err := accountSettings(values)
	if err != nil {
		return err
	}
	if r.Console.Interactive() {
		r.Server.Ask = r.Console.Ask
	}
	if err := r.Account.Configure(settings); err != nil {
		return failure.Usage(err)
	}
	r.Selection.DefaultID = textSetting(values, flags.Match)
	r.configured, r.defaultJSON = true, json
	return nil
}

// accountSettings returns the settings of a run with these flags. With an error, it still
// returns those that are valid.
func accountSettings(values flags.Values) (account.Settings, error) {
	read := func(values flags.Values) (account.Settings, error) {
		plaintext, err := boolSetting(values, flags.Plaintext)
		return account.Settings{
			Settings: connection.Settings{
				Server:      textSetting(values, flags.Server),
				DataDir:     cmp.Or(ExpandHome(textSetting(values, flags.Data)), filepath.Join(xdg.DataHome, ProgramName)),
				Fingerprint: textSetting(values, flags.Fingerprint),
				Plaintext:   plaintext,
			},
			Name:       textSetting(values, flags.Name),
			NameIsFlag: values.Text(flags.Name) != "",
			Token:      getenv("token"),
			InviteCode: textSetting(values, flags.InviteCode),
		}, err
	}
	inherited, _ := read(nil) // a bad variable matters only if no flag overrides it
	settings, err := read(values)
	settings.Inherited = &inherited
	return settings, err
}

// reconfigure takes a new invite code, and refuses another server, name or data
// directory. A line may repeat the ones in use, as a pasted invitation does.
func (r *runner) reconfigure(ctx context.Context, values flags.Values) error {
	for _, fixed := range []struct {
		flag    *flags.Flag
		isInUse func(string) bool
	}{
		{flags.Server, r.Server.IsServer},
		{flags.Name, func(name string) bool { return r.Account.IsNamed(ctx, name) }},
		{flags.Data, func(dir string) bool {
			dir, err := filepath.Abs(ExpandHome(dir))
			return err == nil && dir == r.Server.DataDir()
		}},
	} {
		if text, given := values.Lookup(fixed.flag); given && !fixed.isInUse(text) {
			return failure.Usagef("--%s cannot change once gamecli runs: quit, and give that command to your shell", fixed.flag.Name)
		}
	}
	if code, _ := values.Lookup(flags.InviteCode); code != "" {
		r.Account.SetInviteCode(code)
	}
	return nil
}
