package rpc

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
)

// maxValues is to JSON what maxFields is to protobuf. It bounds objects and strings, which are
// all that a request's lists hold. A move may take two of each.
const maxValues = 2 * maxFields

// unmarshalJSON refuses unknown fields, since from a person they are misspellings. It takes no
// text at all as an empty message.
func unmarshalJSON(text []byte, into proto.Message) error {
	if len(text) == 0 {
		return nil
	}
	if bytes.Count(text, []byte("{")) > maxValues || bytes.Count(text, []byte(`"`))/2 > maxValues {
		return fmt.Errorf("it has more than %d objects or strings", maxValues)
	}
	if err := protojson.Unmarshal(text, into); err != nil {
		// The cause quotes the request, so it may be as long.
		return fmt.Errorf("%.200s", strings.TrimSpace(strings.TrimPrefix(err.Error(), "proto:")))
	}
	return nil
}

// marshalJSON leaves out the spaces that protojson adds at random, for the sake of shell scripts.
func marshalJSON(message proto.Message) ([]byte, error) {
	text, err := protojson.Marshal(message)
	if err != nil {
		return nil, err
	}
	var compact bytes.Buffer
	err = json.Compact(&compact, text)
	return compact.Bytes(), err
}
