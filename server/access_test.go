package server

import (
	"bytes"
	"context"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
	"google.golang.org/protobuf/types/dynamicpb"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// call makes any RPC from requests in JSON. It returns the reason of the call's
// error or of a refusal on its stream, and reads no more than that needs.
func (u *user) call(method protoreflect.MethodDescriptor, requests ...string) string {
	ctx, cancel := context.WithCancel(u.ctx)
	defer cancel()
	name := "/" + string(method.Parent().FullName()) + "/" + string(method.Name())
	stream := must(u.conn.NewStream(ctx, &grpc.StreamDesc{ClientStreams: true, ServerStreams: true}, name))
	for _, text := range requests {
		req := dynamicpb.NewMessage(method.Input())
		check(protojson.Unmarshal([]byte(text), req))
		_ = stream.SendMsg(req) // RecvMsg has the error
	}
	check(stream.CloseSend())
	for i := range requests {
		resp := new(gamesv1.PlayResponse)
		var into any = resp
		if i == 0 {
			into = dynamicpb.NewMessage(method.Output())
		}
		if err := stream.RecvMsg(into); err != nil {
			return reasonOf(err)
		}
		if resp.GetRefused() != nil {
			return strings.TrimPrefix(resp.GetRefused().GetReason().String(), "ERROR_REASON_")
		}
	}
	return ""
}

func eachMethod(visit func(protoreflect.MethodDescriptor)) {
	protoregistry.GlobalFiles.RangeFilesByPackage("games.v1", func(file protoreflect.FileDescriptor) bool {
		for s := range file.Services().Len() {
			for methods, m := file.Services().Get(s).Methods(), 0; m < methods.Len(); m++ {
				visit(methods.Get(m))
			}
		}
		return true
	})
}

func TestWhoMayCallEachRPC(t *testing.T) {
	t.Parallel()
	const ok, token, seat, organiser = "", "INVALID_TOKEN", "NOT_SEATED", "NOT_ORGANISER"
	const contest = `{"contestId": "CONTEST", `
	const position, id = `{"game": "alak", "position": "xxxx___oooo", `, `{"matchId": "ID", `
	const move = `"action": {"move": {"notation": "10-6"}}}`
	table := map[protoreflect.Name]struct {
		requests                   []string
		noToken, badToken, another string
	}{
		"GetServer": {[]string{`{}`}, ok, token, ok},

		"ListGames":   {[]string{`{}`}, ok, token, ok},
		"NewPosition": {[]string{`{"game": "alak"}`}, ok, token, ok},
		"ListMoves":   {[]string{position + `}`}, ok, token, ok},
		"ApplyMoves":  {[]string{position + `}`}, ok, token, ok},

		"Register":     {[]string{`{"name": "BEN"}`}, "NAME_TAKEN", "NAME_TAKEN", "NAME_TAKEN"},
		"GetPlayer":    {[]string{`{"name": "ben"}`}, token, token, ok},
		"RotateToken":  {[]string{`{"newToken": "BEN"}`}, token, token, "INVALID_REQUEST"},
		"AddDevice":    {[]string{`{"token": "a-new-device-of-eve"}`}, token, token, ok},
		"GetDevice":    {[]string{`{"setCookie": true}`}, ok, token, ok},
		"ListDevices":  {[]string{`{}`}, token, token, ok},
		"RemoveDevice": {[]string{`{"deviceId": "none"}`}, token, token, ok},
		"SetPassword":  {[]string{`{"password": "short"}`}, token, token, "INVALID_PASSWORD"},
		"SignIn":       {[]string{`{"name": "ben", "password": "a guess at it"}`}, "WRONG_PASSWORD", "WRONG_PASSWORD", "WRONG_PASSWORD"},
		"DeletePlayer": {[]string{`{"name": "ben"}`}, token, token, "INVALID_REQUEST"},
		"GetScores":    {[]string{`{"name": "ben"}`}, token, token, ok},

		"BlockPlayer":        {[]string{`{"name": "ben"}`}, token, token, ok},
		"UnblockPlayer":      {[]string{`{"name": "ben"}`}, token, token, ok},
		"ListBlockedPlayers": {[]string{`{}`}, token, token, ok},

		"CreateMatch": {[]string{`{"game": "alak"}`}, token, token, ok},
		"JoinMatch":   {[]string{id + `}`}, token, token, "NO_OPEN_SEAT"},
		"GetMatch":    {[]string{id + `"waitForTurn": true}`}, token, token, seat},
		"ListMatches": {[]string{`{}`}, token, token, ok},
		"Act":         {[]string{id + move}, token, token, seat},
		"Play":        {[]string{`{"attach": ` + id + `}}`, `{` + move}, token, token, seat},
		"WatchMatch":  {[]string{id + `}`}, ok, token, ok},
		"SaveMatch":   {[]string{id + `}`}, token, token, seat},
		"LoadMatch":   {[]string{`{"game": "diamantes"}`}, token, token, "NO_SAVE"},
		"ExportMatch": {[]string{id + `}`}, ok, token, ok},
		"ImportMatch": {[]string{`{}`}, token, token, "INVALID_RECORD"},

		"FindMatch":          {[]string{`{"game": "2048"}`}, token, token, ok},
		"ListPools":          {[]string{`{}`}, ok, token, ok},
		"Rematch":            {[]string{id + `}`}, token, token, seat},
		"WatchNotifications": {[]string{`{}`}, token, token, ok},
		"ListLeaders":        {[]string{`{"game": "alak"}`}, ok, token, ok},
		"GetProfile":         {[]string{`{"name": "ben"}`}, ok, token, ok},

		"CreateContest":      {[]string{`{"game": "alak"}`}, token, token, ok},
		"AcknowledgeResult":  {[]string{contest + `"matchId": "0000000000"}`}, token, token, ok},
		"JoinContest":        {[]string{contest + `}`}, token, token, ok},
		"PauseEntry":         {[]string{contest + `}`}, token, token, "NOT_ALLOWED"},
		"LeaveContest":       {[]string{contest + `}`}, token, token, ok},
		"RemoveEntrant":      {[]string{contest + `"name": "easy"}`}, token, token, organiser},
		"StartContest":       {[]string{contest + `}`}, token, token, organiser},
		"StopContest":        {[]string{contest + `}`}, token, token, organiser},
		"GetContest":         {[]string{contest + `}`}, ok, token, ok},
		"WatchContest":       {[]string{contest + `}`}, ok, token, ok},
		"ListContests":       {[]string{`{}`}, token, token, ok},
		"ListContestMatches": {[]string{contest + `}`}, ok, token, ok},
		"GetSchedule":        {[]string{contest + `}`}, token, token, organiser},
		"ReportGames":        {[]string{contest + `}`}, token, token, organiser},
		"ExportContest":      {[]string{contest + `"format": "SHEET_FORMAT_XLSX"}`}, ok, token, ok},

		"ViewRecord":    {[]string{`{"record": "gamesd-record 1 game alak seat 1 open seat 2 open start xx_oo result unfinished"}`}, token, token, ok},
		"ListPositions": {[]string{id + `}`}, ok, token, ok},
		"RetryMatch":    {[]string{id + `"moveNumber": 1}`}, token, token, ok},
		"ContinueMatch": {[]string{id + `}`}, token, token, seat},
		"GetPuzzle":     {[]string{`{"game": "diamantes", "level": "easy"}`}, ok, token, ok},
		"StartPuzzle":   {[]string{`{"game": "diamantes", "level": "easy"}`}, token, token, ok},

		"ChooseMove":  {[]string{position + `"level": "random"}`}, ok, token, ok},
		"Analyze":     {[]string{id + `"time": "0.001s"}`}, ok, token, ok},
		"ReviewMatch": {[]string{id + `}`}, ok, token, ok},
		"RunArena":    {[]string{`{"game": "alak", "levels": ["random"], "games": 1}`}, ok, token, ok},
	}

	r := newRig(t, Config{})
	ana, retired, matchID := r.duel()
	ben := r.connect(must(retired.RotateToken(retired.ctx, &gamesv1.RotateTokenRequest{})).GetToken())
	nobody, guesser, eve := r.connect(""), r.connect("a-guess-at-a-token"), r.register("eve")
	banned := r.register("ian")
	r.setBanned("ian", true)
	savedMatch(ben)
	before := ana.do(matchID, "0-4")

	fill := strings.NewReplacer("ID", matchID, "CONTEST", ana.organise(&gamesv1.CreateContestRequest{Game: "alak", Levels: []string{"easy"}}), ", }", "}")
	eachMethod(func(method protoreflect.MethodDescriptor) {
		row, listed := table[method.Name()]
		if !listed {
			t.Fatalf("the table lacks %s", method.Name())
		}
		for i := range row.requests {
			row.requests[i] = fill.Replace(row.requests[i])
		}
		got := []string{nobody.call(method, row.requests...), guesser.call(method, row.requests...), retired.call(method, row.requests...), eve.call(method, row.requests...)}
		want(t, string(method.Name())+" with no token, a wrong one, a retired one and another player's", got, []string{row.noToken, row.badToken, row.badToken, row.another})
		if method.Name() != "RotateToken" && method.Name() != "SignIn" { // whose requests here are refused first
			want(t, string(method.Name())+" by a banned player", banned.call(method, row.requests...), "BANNED")
		}
	})
	want(t, "the match", ana.get(matchID), before)
	want(t, "ben plays on", ben.do(matchID, "10-6").GetSequence(), 4)
}

func TestRotationEndsOpenStreams(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana, _, id := r.duel()
	s := ana.attach(id, nil)
	renewed := r.connect(must(ana.RotateToken(ana.ctx, &gamesv1.RotateTokenRequest{})).GetToken())
	_ = s.Send(&gamesv1.PlayRequest{Kind: &gamesv1.PlayRequest_Action{Action: action("resign", 0)}}) // it may have ended already
	wantRefusal(t, errOf(s.Recv()), "INVALID_TOKEN", "replaced")
	want(t, "ana plays on", renewed.do(id, "0-4").GetSequence(), 3)
}

func TestInviteCodes(t *testing.T) {
	t.Parallel()
	u := newRig(t, Config{InviteCode: "sesame"}).connect("")
	wantRefusal(t, errOf(u.Register(u.ctx, &gamesv1.RegisterRequest{Name: "ana"})), "INVITE_REQUIRED", "needs")
	wantRefusal(t, errOf(u.Register(u.ctx, &gamesv1.RegisterRequest{Name: "ana", InviteCode: "barley"})), "INVITE_REQUIRED", "not this server's")
	want(t, "name", must(u.Register(u.ctx, &gamesv1.RegisterRequest{Name: "ana", InviteCode: "sesame"})).GetPlayer().GetName(), "ana")
}

func TestNames(t *testing.T) {
	t.Parallel()
	u := newRig(t, Config{}).connect("")
	for _, c := range [][2]string{
		{"José", ""}, {"josé", "NAME_TAKEN"}, {"JOSE\u0301", "NAME_TAKEN"}, {"ｊｏｓé", "NAME_TAKEN"}, {"jose", ""},
		{"李明", ""}, {"हिन्दी", ""}, {"שרה", ""}, {"a_b-9", ""}, {strings.Repeat("é", 24), ""},
		{"Νίκος", ""}, {"ΝΊΚΟΣ", "NAME_TAKEN"}, {"weiß", ""}, {"weiss", "NAME_TAKEN"}, {"WEIẞ", "NAME_TAKEN"},
		{"น้ำ", ""}, {"น้ำ", "NAME_TAKEN"}, {"ນ້ຳ", ""}, {"Արևիկ", ""}, {"beßt", ""}, {"eaſy", "INVALID_NAME"},
		{"a", "INVALID_NAME"}, {strings.Repeat("a", 25), "INVALID_NAME"}, {"", "INVALID_NAME"}, {"a b", "INVALID_NAME"},
		{"Me", "INVALID_NAME"}, {"ANYONE", "INVALID_NAME"}, {"ｂest", "INVALID_NAME"},
	} {
		want(t, c[0], reasonOf(errOf(u.Register(u.ctx, &gamesv1.RegisterRequest{Name: c[0]}))), c[1])
	}
}

func TestHostileTextIsNeitherAPathNorATerminalCommand(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	ana := r.register("ana")
	id := ana.create(&gamesv1.CreateMatchRequest{Game: "alak", Opponent: "me"}).GetId()
	record := ana.export(id)
	for _, text := range []string{"\x1b[2Jana", "../../ana", "an\na", "an\ra", "ana\u202e", "ana\u009b0m", "a\x00na", "..", `a\b`} {
		for _, err := range []error{
			errOf(ana.Register(ana.ctx, &gamesv1.RegisterRequest{Name: text})),
			errOf(ana.GetScores(ana.ctx, &gamesv1.GetScoresRequest{Name: text})),
			errOf(ana.CreateMatch(ana.ctx, &gamesv1.CreateMatchRequest{Game: "alak", Opponent: text})),
			errOf(ana.load(text)),
			errOf(ana.try(text, "0-4", 0)),
			errOf(ana.try(id, text, 0)),
			errOf(ana.apply("alak", text)),
			errOf(ana.apply("2048", text)),
			errOf(ana.apply("diamantes", worked+":"+text)),
			errOf(ana.ImportMatch(ana.ctx, &gamesv1.ImportMatchRequest{Record: strings.Replace(record, "alak", text, 1)})),
		} {
			if err == nil || strings.ContainsAny(err.Error(), "\x1b\n\r\x00\u202e\u009b") {
				t.Errorf("%q gave %q", text, err)
			}
		}
	}
	// The names in a record are dropped.
	hostile := strings.ReplaceAll(record, "player ana", "player \x1b[2J../x")
	want(t, "record", ana.export(must(ana.ImportMatch(ana.ctx, &gamesv1.ImportMatchRequest{Record: hostile})).GetMatch().GetId()), record)
}

type lockedBuffer struct {
	sync.Mutex
	bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.Lock()
	defer b.Unlock()
	return b.Buffer.Write(p)
}

func TestTokensReachNeitherTheDiskNorTheLogAndFilesArePrivate(t *testing.T) {
	t.Parallel()
	var log lockedBuffer
	r := newRig(t, Config{DataDir: filepath.Join(t.TempDir(), "new"), Logger: slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug}))})
	ana := r.register("ana")
	ana.do(savedMatch(ana).GetMatch().GetId(), "resign")
	tokens := []string{ana.token, r.addDevice(ana, ordinary).token, must(ana.RotateToken(ana.ctx, &gamesv1.RotateTokenRequest{})).GetToken()}
	r.stop()

	kept := log.String()
	check(filepath.WalkDir(r.config.DataDir, func(path string, entry fs.DirEntry, err error) error {
		want(t, path+" for others", must(entry.Info()).Mode()&0o077, 0)
		if !entry.IsDir() {
			kept += string(must(os.ReadFile(path)))
		}
		return err
	}))
	want(t, "the name is kept", strings.Contains(kept, "player=ana"), true)
	for _, token := range tokens {
		want(t, "a token is kept", strings.Contains(kept, token), false)
	}
}
