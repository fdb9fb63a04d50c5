package web

import (
	"context"
	"io"

	"connectrpc.com/connect/v2/connectproto"
)

// jsonWithCharset is how Connect names the codec of "application/json; charset=utf-8".
const jsonWithCharset = "json; charset=utf-8"

// A rawCodec passes messages through as bytes, under the name of their encoding.
type rawCodec string

func (c rawCodec) Name() string { return string(c) }

func (rawCodec) MarshalWrite(ctx context.Context, w io.Writer, message any) error {
	encoded, ok := message.([]byte)
	if !ok { // Connect encodes the details of a gRPC status with the codec named proto
		return connectproto.NewBinaryCodec().MarshalWrite(ctx, w, message)
	}
	_, err := w.Write(encoded)
	return err
}

func (rawCodec) UnmarshalRead(_ context.Context, r io.Reader, into any) (err error) {
	*into.(*[]byte), err = io.ReadAll(r)
	return err
}
