package rpc

import (
	"context"
	"net"
	"strings"

	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/peer"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
	"github.com/gamesd/gamesd/server/internal/api/access"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
	"github.com/gamesd/gamesd/server/internal/state/players"
)

var (
	errNoToken    = refusal.InvalidToken.Because("this call needs a token: register, then send the header \"authorization: Bearer TOKEN\"")
	errWrongToken = refusal.InvalidToken.Because("the token is not known here: it is mistyped, from another server, or has been replaced or signed out")
	errShortLink  = refusal.InvalidToken.Because("this token is from a link that only signs a browser in, within ten minutes: get your own from `gamecli token`")

	analysisMethods = "/" + gamesv1.AnalysisService_ServiceDesc.ServiceName + "/"
)

// callerOf returns who made a call, who need not be a registered player.
func callerOf(ctx context.Context) access.Caller { return callOf(ctx).caller }

// playerOf returns the ID of the player who made a call that needs a token.
func playerOf(ctx context.Context) (string, error) {
	if id := callerOf(ctx).ID(); id != "" {
		return id, nil
	}
	return "", errNoToken
}

// bearerToken returns a call's token, and whether it has a header for one.
func bearerToken(ctx context.Context) (token string, given bool) {
	header := metadata.ValueFromIncomingContext(ctx, "authorization")
	if len(header) == 0 {
		return "", false
	}
	if scheme, rest, _ := strings.Cut(header[0], " "); strings.EqualFold(scheme, "bearer") {
		token = strings.TrimSpace(rest)
	}
	return token, true
}

// origin returns the address by which a call's limits go.
func (b *Backend) origin(ctx context.Context) net.Addr {
	from, _ := peer.FromContext(ctx)
	proxies := b.Access.Proxies()
	if !proxies.Include(from.Addr) {
		return from.Addr // looking for a header that is absent would slow every call
	}
	return proxies.Origin(from.Addr, metadata.ValueFromIncomingContext(ctx, access.ForwardedFor))
}

// signsIn reports whether a browser calls the method with a link's token, to get one of its own.
func signsIn(method string) bool {
	return method == gamesv1.PlayerService_GetDevice_FullMethodName || method == gamesv1.PlayerService_AddDevice_FullMethodName
}

// mayEndOwnToken reports whether a method's handler looks at the token's lifetime itself.
func mayEndOwnToken(method string) bool {
	return method == gamesv1.PlayerService_AddDevice_FullMethodName || method == gamesv1.PlayerService_RemoveDevice_FullMethodName ||
		method == gamesv1.PlayerService_DeletePlayer_FullMethodName
}

// authenticate returns who made a call, even if it refuses the call.
func (b *Backend) authenticate(ctx context.Context, method string) (_ access.Caller, refused error) {
	from := b.origin(ctx)
	// RotateToken and its retries must outlast the token that they replace, so its handler looks
	// at the token itself. Whoever calls SignIn may still send one that has stopped working.
	if method == gamesv1.PlayerService_RotateToken_FullMethodName || method == gamesv1.PlayerService_SignIn_FullMethodName {
		return b.Access.Identify("", from), nil
	}
	token, given := bearerToken(ctx)
	caller := b.Access.Identify(token, from)
	switch {
	case caller.Player != nil && caller.Device.Kind == players.ShortLink && (!signsIn(method) || caller.Device.Lapsed(b.Log.Now())):
		return b.Access.Identify("", from), errShortLink
	case !given || caller.Player != nil:
	case method == gamesv1.PlayerService_Register_FullMethodName: // its token is not valid yet
	case token == "":
		return caller, errNoToken
	default:
		return caller, errWrongToken
	}
	if refused = caller.Err(); refused == nil && strings.HasPrefix(method, analysisMethods) {
		refused = b.Access.AdmitAnalysis(caller)
	}
	return caller, refused
}
