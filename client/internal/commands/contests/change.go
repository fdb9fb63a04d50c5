package contests

import (
	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/client/internal/render"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// A contestResponse is the response of an RPC that changes a contest.
type contestResponse interface {
	proto.Message
	GetContest() *gamesv1.Contest
}

// writeChange writes the result of a call that has changed a contest. As text, that is the
// contest's heading and status, and then what outcome returns.
func (g *group) writeChange(response contestResponse, outcome func(render.Screen, *gamesv1.Contest) string) error {
	return g.Out.Response(response, func(s render.Screen) string {
		contest := response.GetContest()
		return s.ContestHeading(contest) + s.ContestStatus(contest) + outcome(s, contest)
	})
}

func isOpen(c *gamesv1.Contest) bool { return c.GetState() == gamesv1.ContestState_CONTEST_STATE_OPEN }

func isOver(c *gamesv1.Contest) bool { return c.GetState() == gamesv1.ContestState_CONTEST_STATE_OVER }

// takesLatecomers tells whether c is an arena in which games may still begin.
func takesLatecomers(c *gamesv1.Contest) bool {
	return c.GetArena() != nil && !isOver(c) && !render.TimeIsUp(c)
}
