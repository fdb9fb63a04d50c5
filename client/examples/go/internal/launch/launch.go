// Package launch is the setup that the example bots share: it connects, signs
// in, takes a seat and prints the result.
package launch

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"

	"google.golang.org/grpc/status"

	"github.com/gamesd/gamesd/client"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

var (
	server      = flag.String("server", "localhost:2048", "the server's address")
	fingerprint = flag.String("fingerprint", "", "use TLS, and trust the certificate with this fingerprint")
	name        = flag.String("name", "go-bot", "the player's name")
	inviteCode  = flag.String("invite-code", "", "the server's invite code, if it has one")
	game        = flag.String("game", "diamantes", "the game's id")
	opponent    = flag.String("vs", "", "a level, anyone, or a player's name")
	seat        = flag.Int("seat", 1, "the seat to take")
	join        = flag.String("join", "", "play in the match with this id, not a new one")
)

// A Player plays a match to its end and returns it.
type Player func(ctx context.Context, c *client.Client, matchID string) (*gamesv1.Match, error)

// Run takes a seat as the command line asks, has play finish the match, and prints the result.
func Run(play Player) {
	flag.Parse()
	if err := run(context.Background(), play); err != nil {
		if reason := client.Reason(err); reason != gamesv1.ErrorReason_ERROR_REASON_UNSPECIFIED {
			fmt.Fprintf(os.Stderr, "%s: ", strings.TrimPrefix(reason.String(), "ERROR_REASON_"))
		}
		fmt.Fprintln(os.Stderr, status.Convert(err).Message())
		os.Exit(1)
	}
}

func run(ctx context.Context, play Player) error {
	c, err := client.Dial(ctx, *server, client.WithFingerprint(*fingerprint))
	if err != nil {
		return err
	}
	defer c.Close()
	if err := signIn(ctx, c); err != nil {
		return err
	}
	match, err := takeSeat(ctx, c)
	if err != nil {
		return err
	}
	ours := match.GetYourSeats()[0]
	fmt.Printf("match %s, seat %d\n", match.GetId(), ours)
	if match, err = play(ctx, c, match.GetId()); err != nil {
		return err
	}
	if results := match.GetOutcome().GetResults(); len(results) > 0 {
		fmt.Println(results[ours-1])
	} else {
		fmt.Println("no result")
	}
	return nil
}

// signIn registers with a token that is saved first, which is safe to do on every run.
func signIn(ctx context.Context, c *client.Client) error {
	file := regexp.MustCompile(`[^\pL\d@.-]`).ReplaceAllString(*name+"@"+*server+".token", "_")
	token, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		token = []byte(client.NewToken())
		err = os.WriteFile(file, token, 0o600)
	}
	if err != nil {
		return err
	}
	_, err = c.Register(ctx, *name, strings.TrimSpace(string(token)), *inviteCode)
	return err
}

func takeSeat(ctx context.Context, c *client.Client) (*gamesv1.Match, error) {
	if *join != "" {
		joined, err := c.Matches.JoinMatch(ctx, &gamesv1.JoinMatchRequest{MatchId: *join})
		return joined.GetMatch(), err
	}
	created, err := c.Matches.CreateMatch(ctx, &gamesv1.CreateMatchRequest{Game: *game, Opponent: *opponent, Seat: int32(*seat)})
	return created.GetMatch(), err
}
