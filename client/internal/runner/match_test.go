//go:build unix

package runner

import (
	"slices"
	"testing"
	"time"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/gamesd/gamesd/client/internal/protocol"
	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

func TestProgramsThatPlayToTheEnd(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{
		"plain":                     firstMove,
		"CRLF":                      `while read -r p m r; do printf '%s\r\n' "$m"; done`,
		"a byte order mark":         `printf '\357\273\277'; ` + firstMove,
		"another form of the move":  `while read -r p m r; do echo " (${m%,*}, ${m#*,}) "; done`,
		"a flood of standard error": `head -c 5000000 /dev/zero >&2; yes >&2 & ` + firstMove,
		"no exit at the end":        firstMove + `; while :; do :; done`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFixture(t)
			f.wantPlayedOut(f.play(f.shell(script), diamantes(4)))
		})
	}
}

func TestFaultsThatResign(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		script  string
		phrases []string
	}{
		"crash":           {`read l; kill -SEGV $$`, []string{"segmentation fault", "It was sent: xxxx___oooo:x 0-4"}},
		"abort":           {`read l; kill -ABRT $$`, []string{"crashed (abort"}},
		"killed":          {`kill -KILL $$`, []string{"memory"}},
		"error":           {`seq 5000 >&2; printf '\033[31mIndexError\033[0m\a\r\n' >&2; exit 3`, []string{"status 3", "    5000\n    IndexError\n"}},
		"one move only":   {`read p m r; printf %s "$m"`, []string{"must loop"}},
		"a child's pipes": {`sleep 600 & exit 1`, []string{"status 1"}},
		"closed output":   {`exec >&-; sleep 600`, []string{"closed its standard output"}},
		"illegal move":    {`read l; echo 9-9; sleep 600`, []string{"no legal move", "It answered: 9-9"}},
		"debugging":       {`while read p m r; do echo thinking...; echo $m; done`, []string{"It answered: thinking...", "to standard error"}},
		"escapes":         {`printf '\033[2J\n'; cat`, []string{`It answered: \x1b[2J`}},
		"invalid UTF-8":   {`printf '\377\376\n'; cat`, []string{"not UTF-8", `It answered: \xff\xfe`}},
		"empty line":      {`echo; cat`, []string{"the line is empty"}},
		"flood of lines":  {`yes`, []string{"It answered: y\n"}},
		"endless line":    {`cat /dev/zero`, []string{"over 4096 bytes"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFixture(t)
			result := f.play(f.shell("echo $$ >pids; "+test.script), &gamesv1.CreateMatchRequest{Game: "alak", Opponent: "me"})
			if outcome := result.Match.GetOutcome(); outcome.GetReason() != gamesv1.OutcomeReason_OUTCOME_REASON_RESIGNED {
				t.Errorf("the match ended with %v", outcome)
			}
			wantPhrases(t, result.Fault, test.phrases...)
			f.wantGone()
		})
	}
}

func TestFaultsThatLoseOnTime(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		script  string
		size    int32
		phrases []string
	}{
		"hang":          {`trap '' TERM INT HUP; echo stuck >&2; sleep 600`, 4, []string{"ran out of time", "    stuck"}},
		"no flush":      {`cut -d ' ' -f 2 | sort`, 4, []string{"Flush the output", "It was sent: "}},
		"no line end":   {`read p m r; printf %s "$m"; sleep 600`, 4, []string{"newline", "It answered: 1,1"}},
		"no reading":    {`sleep 600`, 99, []string{"without reading"}},
		"only an error": {`yes error >&2`, 4, []string{"    error\n"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f, request := newFixture(t), diamantes(test.size)
			request.Clock = shortClock
			result := f.play(f.shell("echo $$ >pids; "+test.script), request)
			if outcome := result.Match.GetOutcome(); outcome.GetReason() != gamesv1.OutcomeReason_OUTCOME_REASON_TIMED_OUT {
				t.Errorf("the match ended with %v", outcome)
			}
			wantPhrases(t, result.Fault, test.phrases...)
			f.wantGone()
		})
	}
}

func TestAProgramIsToldItsSeatButNoSecret(t *testing.T) {
	t.Setenv("GAMECLI_TOKEN", "secret")
	t.Setenv("GAMESD_INVITE_CODE", "secret")
	t.Setenv("SEAT", "secret")
	t.Setenv("COURSE", "kept")
	f, request := newFixture(t), diamantes(4)
	request.Seat, request.Clock = 2, durationpb.New(time.Minute)
	result := f.play(f.shell(`env | grep -E '^(GAME|SEAT|COURSE|MATCH|MOVE_MS|BANK_MS)' | sort >env; `+firstMove), request)
	f.wantPlayedOut(result)
	if got := f.read("env"); got != "COURSE=kept\nGAME=diamantes\nMATCH="+result.Match.GetId()+"\nMOVE_MS=60000\nSEAT=2\n" {
		t.Errorf("the environment has:\n%s", got)
	}
}

func TestEachSeatHasItsOwnProcess(t *testing.T) {
	t.Parallel()
	f, request := newFixture(t), diamantes(4)
	request.Opponent = "me"
	f.wantPlayedOut(f.play(f.shell(`echo $SEAT >>seats; `+firstMove), request))
	if got := f.read("seats"); got != "1\n2\n" {
		t.Errorf("the processes had the seats %q", got)
	}
}

func TestJSONIsTheMatchWithItsMoves(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	program := f.shell(`while read -r line; do printf '%s\n' "$line" >line; echo left; done`)
	program.Protocol = protocol.JSON
	result := f.play(program, &gamesv1.CreateMatchRequest{Game: "2048"})
	f.wantPlayedOut(result)
	var m gamesv1.Match
	if err := protojson.Unmarshal([]byte(f.read("line")), &m); err != nil {
		t.Fatal(err)
	}
	hasLeft := slices.ContainsFunc(m.GetLegalMoves(), func(move *gamesv1.Move) bool { return move.GetNotation() == "left" })
	if m.GetId() != result.Match.GetId() || !m.GetYourTurn() || m.GetPosition().GetG2048() == nil || !hasLeft {
		t.Errorf("the last line was %v", &m)
	}
}

func TestAProgramIsNotBlamedForItsOpponentsResignation(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	ben := f.register("ben")
	id := f.create(f.ana, &gamesv1.CreateMatchRequest{Game: "alak", Opponent: "ben"})
	must(ben.Matches.JoinMatch(f.ctx, &gamesv1.JoinMatchRequest{MatchId: id}))
	thinking := f.fifo("thinking")
	go func() {
		<-thinking
		must(ben.Matches.Act(f.ctx, &gamesv1.ActRequest{MatchId: id, Action: turn{fault: &protocol.Fault{}}.action()}))
	}()
	if result := must(f.Play(f.ctx, f.ana, f.shell(`echo $$ >pids; echo >thinking; sleep 600`), id)); result.Fault != nil {
		t.Errorf("the winner has the fault %+v", result.Fault)
	}
	f.wantGone()
}
