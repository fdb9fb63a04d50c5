package main

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"os"
	"path/filepath"
	"sync/atomic"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/encoding/protodelim"

	gamesv1 "github.com/gamesd/gamesd/gen/games/v1"
)

// The flow-control windows of gamesd, as in package rpc.
const (
	gamesdStreamWindow     = 64 << 10
	gamesdConnectionWindow = 1 << 20
)

// A hollowServer speaks gamesd's API with no rules and no store: whatever the moves, it
// repeats what gamesd said in some real matches. Its speed is the most that the API allows.
type hollowServer struct {
	gamesv1.UnimplementedPlayerServiceServer
	gamesv1.UnimplementedMatchServiceServer

	matches [][]*gamesv1.PlayResponse // each has the match, then events and acknowledgements
	played  atomic.Int64
	store   step // is taken before each answer
}

// startHollow starts a hollow server that gives these replies, of whole matches.
func (b *bench) startHollow(ctx context.Context, replies []*gamesv1.PlayResponse, flags ...string) (*process, error) {
	var data bytes.Buffer
	for _, reply := range replies {
		if _, err := protodelim.MarshalTo(&data, reply); err != nil {
			return nil, err
		}
	}
	path := filepath.Join(b.dir, "replies")
	if err := os.WriteFile(path, data.Bytes(), 0o600); err != nil {
		return nil, err
	}
	return startSelf(ctx, append(flags, "-hollow", path)...)
}

// serveHollow makes an fsync in the file syncPath before each answer, unless that is "".
func serveHollow(ctx context.Context, path, syncPath string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	h := &hollowServer{store: func() error { return nil }}
	if syncPath != "" {
		if h.store, err = fsyncs(ctx, syncPath, paddedSize); err != nil {
			return err
		}
	}
	for replies := bufio.NewReader(file); ; {
		reply := &gamesv1.PlayResponse{}
		if err := protodelim.UnmarshalFrom(replies, reply); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		if reply.GetMatch() != nil {
			h.matches = append(h.matches, nil)
		}
		last := len(h.matches) - 1
		h.matches[last] = append(h.matches[last], reply)
	}
	s := grpc.NewServer(grpc.StaticStreamWindowSize(gamesdStreamWindow), grpc.StaticConnWindowSize(gamesdConnectionWindow))
	gamesv1.RegisterPlayerServiceServer(s, h)
	gamesv1.RegisterMatchServiceServer(s, h)
	return serve(ctx, s)
}

func (*hollowServer) Register(context.Context, *gamesv1.RegisterRequest) (*gamesv1.RegisterResponse, error) {
	return &gamesv1.RegisterResponse{Token: rand.Text()}, nil
}

func (h *hollowServer) CreateMatch(context.Context, *gamesv1.CreateMatchRequest) (*gamesv1.CreateMatchResponse, error) {
	return &gamesv1.CreateMatchResponse{Match: h.matches[0][0].GetMatch()}, nil
}

func (h *hollowServer) Play(stream gamesv1.MatchService_PlayServer) error {
	replies := h.matches[int(h.played.Add(1))%len(h.matches)]
	for {
		if _, err := stream.Recv(); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if err := h.store(); err != nil {
			return err
		}
		// An attach gets the match, and an action its events and then the acknowledgement.
		for answered := false; !answered && len(replies) > 0; replies = replies[1:] {
			if err := stream.Send(replies[0]); err != nil {
				return err
			}
			answered = replies[0].GetEvent() == nil
		}
	}
}
