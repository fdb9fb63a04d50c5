package admin

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/reflect/protopath"
	"google.golang.org/protobuf/reflect/protorange"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/descriptorpb"

	"github.com/gamesd/gamesd/server/internal/state"
	"github.com/gamesd/gamesd/server/internal/store"
)

type dumpLine struct {
	Key     string          `json:"key"`
	Version uint64          `json:"version"`
	Record  json.RawMessage `json:"record"`
}

// Dump writes every readable record as a line of JSON, in order without secrets, and
// with deleted players as in a backup. It goes on past damage, and returns it at the end.
func (s Store) Dump(ctx context.Context, w io.Writer) error { return dump(ctx, s.scan, w) }

func dump(ctx context.Context, scan scanFunc, w io.Writer) error {
	var p pseudonyms
	if _, err := scan(ctx, func(r store.Record) error { p.note(r); return nil }); err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	lines := json.NewEncoder(out)
	var faults []error
	result, err := scan(ctx, p.applyTo(func(r store.Record) error {
		text, err := redacted(r)
		if err != nil {
			faults = append(faults, err)
			return nil
		}
		return lines.Encode(dumpLine{r.Key, r.Version, text})
	}))
	for _, damage := range result.Damage {
		faults = append(faults, damage)
	}
	if flushed := out.Flush(); err == nil {
		err = flushed
	}
	return errors.Join(append(faults, err)...)
}

// redacted leaves out each field that record.proto marks with debug_redact.
func redacted(r store.Record) ([]byte, error) {
	message, err := state.Decode(r)
	if err != nil {
		return nil, err
	}
	err = protorange.Range(message.ProtoReflect(), func(path protopath.Values) error {
		last := path.Index(-1)
		if field := last.Step.FieldDescriptor(); field != nil && isSecret(field) {
			path.Index(-2).Value.Message().Clear(field)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return protojson.Marshal(message)
}

func isSecret(field protoreflect.FieldDescriptor) bool {
	options, _ := field.Options().(*descriptorpb.FieldOptions)
	return options.GetDebugRedact()
}
