package account

import (
	"cmp"
	"os"
	"os/user"
	"strings"

	"github.com/gamesd/gamesd/client/internal/wording"
)

func loginName() string {
	login := cmp.Or(os.Getenv("USER"), os.Getenv("USERNAME"), os.Getenv("LOGNAME"))
	if login == "" {
		if account, err := user.Current(); err == nil {
			login = account.Username
		}
	}
	return playerName(login)
}

// playerName derives a player's name from a login name such as CORP\ana.diaz.
func playerName(login string) string {
	return wording.PlayerName(login[strings.LastIndexByte(login, '\\')+1:])
}
