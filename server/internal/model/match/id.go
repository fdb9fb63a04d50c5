package match

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/gamesd/gamesd/engine/phrase"
	"github.com/gamesd/gamesd/server/internal/model/refusal"
)

// An ID names a match. It is 50 bits, written as ten characters of Crockford's
// base 32, which leaves out the letters that pass for digits.
type ID uint64

const (
	idLength   = 10
	idAlphabet = "0123456789abcdefghjkmnpqrstvwxyz"
	keyPrefix  = "match/"
)

var lookalikes = strings.NewReplacer("o", "0", "i", "1", "l", "1")

// NewID derives the id of the match that a player's request creates, and a check
// that tells that request from another whose id is the same by accident. After
// such an accident, try the next attempt.
func NewID(key []byte, creator, requestID string, attempt int) (id ID, check uint64) {
	mac := hmac.New(sha256.New, key)
	fmt.Fprintf(mac, "%d %q %q", attempt, creator, requestID)
	sum := mac.Sum(nil)
	return ID(binary.BigEndian.Uint64(sum) >> (64 - 5*idLength)), binary.BigEndian.Uint64(sum[8:])
}

// RandomID returns an id for a match that no request needs to find again.
func RandomID() ID { return ID(rand.Uint64N(1 << (5 * idLength))) }

// ParseID reads an id in any letter case, and with o, i or l in the place of a digit.
func ParseID(text string) (ID, error) { return ParseIDOf("match", refusal.UnknownMatch, text) }

// ParseIDOf is ParseID for anything that has an id of the same form.
func ParseIDOf(noun string, unknown refusal.Kind, text string) (ID, error) {
	if text = strings.TrimSpace(text); text == "" {
		return 0, refusal.InvalidRequest.Because("the request names no %s: give its id", noun)
	}
	id, ok := decodeID(lookalikes.Replace(strings.ToLower(text)))
	if !ok {
		return 0, unknown.Because("there is no %s %s: an id is %d letters and digits", noun, phrase.Quote(text), idLength)
	}
	return id, nil
}

// IDFromKey returns the match whose records have this key, if it is a match's.
func IDFromKey(key string) (ID, bool) { return IDAfter(keyPrefix, key) }

// IDAfter returns the id that follows the prefix in a key, if one does.
func IDAfter(prefix, key string) (ID, bool) {
	text, ok := strings.CutPrefix(key, prefix)
	if !ok {
		return 0, false
	}
	return decodeID(text)
}

func decodeID(text string) (id ID, ok bool) {
	if len(text) != idLength {
		return 0, false
	}
	for i := range idLength {
		digit := strings.IndexByte(idAlphabet, text[i])
		if digit < 0 {
			return 0, false
		}
		id = id<<5 | ID(digit)
	}
	return id, true
}

func (id ID) String() string {
	var text [idLength]byte
	for i := range text {
		text[i] = idAlphabet[id>>(5*(idLength-1-i))&31]
	}
	return string(text[:])
}

// Key returns the key of the match's records.
func (id ID) Key() string { return keyPrefix + id.String() }
