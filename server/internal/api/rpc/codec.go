package rpc

import (
	"fmt"

	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"

	"github.com/gamesd/gamesd/server/internal/model/match"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
)

// A rawCodec passes messages through as bytes. A [call] encodes and decodes them itself, so
// that their cost counts against its caller.
type rawCodec struct{}

// A rawMessage is a message that has been received and not yet decoded.
type rawMessage []byte

func (rawCodec) Name() string { return "proto" }

func (rawCodec) Marshal(buffer any) (mem.BufferSlice, error) {
	return mem.BufferSlice{buffer.(mem.Buffer)}, nil
}

func (rawCodec) Unmarshal(data mem.BufferSlice, into any) error {
	*into.(*rawMessage) = data.Materialize()
	return nil
}

// decodeRequest refuses a message that is not of the given type.
func decodeRequest(wire []byte, isJSON bool, into proto.Message) error {
	decode := unmarshal
	if isJSON {
		decode = unmarshalJSON
	}
	if err := decode(wire, into); err != nil {
		return refusal.InvalidRequest.Because("the message is no %s: %v", proto.MessageName(into).Name(), err)
	}
	return nil
}

// maxFields is more than any request that is within the limits has.
const maxFields = match.MaxEvents + 100

// unmarshal is proto.Unmarshal, but stops after maxFields fields. The handler refuses what is
// left of so long a list all the same. The fields of a message within it count too, unless that is
// an element of a list.
//
// An empty element takes two bytes to send and over eighty to hold. BenchmarkUnmarshal shows
// what a request full of them costs.
func unmarshal(wire []byte, into proto.Message) error {
	if len(wire) <= 2*maxFields {
		return proto.Unmarshal(wire, into)
	}
	end, descriptors := 0, into.ProtoReflect().Descriptor().Fields()
	for fields := 0; fields < maxFields && end < len(wire); fields++ {
		number, kind, size := protowire.ConsumeField(wire[end:])
		if size < 0 {
			return protowire.ParseError(size)
		}
		if field := descriptors.ByNumber(number); kind == protowire.BytesType && field != nil && field.Message() != nil && !field.IsList() {
			_, _, tagSize := protowire.ConsumeTag(wire[end:])
			inner, _ := protowire.ConsumeBytes(wire[end+tagSize:])
			if fields += countFields(inner); fields >= maxFields {
				return fmt.Errorf("its %s is too long", field.Name())
			}
		}
		end += size
	}
	return proto.Unmarshal(wire[:end], into)
}

// countFields stops at a field that is malformed.
func countFields(wire []byte) (count int) {
	for ; ; count++ {
		_, _, size := protowire.ConsumeField(wire)
		if size < 0 {
			return count
		}
		wire = wire[size:]
	}
}
