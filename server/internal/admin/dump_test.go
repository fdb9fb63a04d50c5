package admin

import (
	"encoding/base64"
	"errors"
	"strings"
	"testing"

	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/gamesd/gamesd/server/internal/model/stored"
	"github.com/gamesd/gamesd/server/internal/store"
)

func TestDumpGoesPastDamageAndHoldsNoSecret(t *testing.T) {
	s := newSample(t, 1, sampleRecords())
	s.corrupt(live, 2)
	var out strings.Builder
	if err := s.Dump(t.Context(), &out); !errors.As(err, new(*store.DamageError)) {
		t.Errorf("the dump ends with %v", err)
	}
	got := out.String()
	if strings.Count(got, "\n") != len(sampleRecords())-1 ||
		!strings.Contains(got, `{"key":"player/ana","version":2,"record":{"name":"ana"}}`) ||
		strings.Contains(got, base64.StdEncoding.EncodeToString(secret[:6])) {
		t.Errorf("the dump:\n%s", got)
	}
}

// Whoever adds a key or a hash to a record must not have to think of dump.
func TestEveryFieldOfBytesIsSecret(t *testing.T) {
	messages := (&stored.Match{}).ProtoReflect().Descriptor().ParentFile().Messages()
	for i := range messages.Len() {
		for fields, j := messages.Get(i).Fields(), 0; j < fields.Len(); j++ {
			if field := fields.Get(j); field.Kind() == protoreflect.BytesKind && !isSecret(field) {
				t.Errorf("%s lacks debug_redact", field.FullName())
			}
		}
	}
}
