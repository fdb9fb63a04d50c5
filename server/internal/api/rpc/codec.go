package rpc

import (
	"google.golang.org/grpc/encoding"
	grpcproto "google.golang.org/grpc/encoding/proto"
	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/server/internal/model/match"
)

// maxFields is more than any request that is within the limits has.
const maxFields = match.MaxEvents + 100

// A boundedCodec is gRPC's own, but stops decoding a request after maxFields fields.
// The handler refuses what is left of so long a list all the same.
//
// An empty element takes two bytes to send and over eighty to hold. By BenchmarkCodec,
// 2 MiB of them cost 8 MB and 9 ms, against 129 MB and 180 ms with gRPC's codec.
type boundedCodec struct{ encoding.CodecV2 }

// A rawMessage receives a message as its bytes, to be decoded later.
type rawMessage []byte

func newCodec() boundedCodec { return boundedCodec{encoding.GetCodecV2(grpcproto.Name)} }

func (c boundedCodec) Unmarshal(data mem.BufferSlice, into any) error {
	if wire, ok := into.(*rawMessage); ok {
		*wire = data.Materialize()
		return nil
	}
	message, ok := into.(proto.Message)
	if !ok || data.Len() <= 2*maxFields {
		return c.CodecV2.Unmarshal(data, into)
	}
	wire, end := data.Materialize(), 0
	for fields := 0; fields < maxFields && end < len(wire); fields++ {
		_, _, size := protowire.ConsumeField(wire[end:])
		if size < 0 {
			return protowire.ParseError(size)
		}
		end += size
	}
	return proto.Unmarshal(wire[:end], message)
}
