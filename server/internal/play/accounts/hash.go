package accounts

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"strings"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"
)

// A passwordHash is what argon2id makes of a password. It holds its own parameters, so that those
// of new hashes can change.
type passwordHash struct {
	memoryKiB, passes uint32
	lanes             uint8
	salt, key         []byte
}

const (
	saltBytes, keyBytes = 16, 32
	// The parameters of a stored hash may be no greater, so that a wrong record cannot stop the server.
	maxMemoryKiB, maxPasses = 256 << 10, 16

	phcFormat = "$argon2id$v=19$m=%d,t=%d,p=%d$%s"
)

// blankHash returns a hash that no password matches, with a new salt and the parameters that
// OWASP's Password Storage Cheat Sheet recommends.
func blankHash() passwordHash {
	h := passwordHash{memoryKiB: 19 << 10, passes: 2, lanes: 1, salt: make([]byte, saltBytes)}
	rand.Read(h.salt)
	return h
}

// derive takes tens of milliseconds. NFKC makes one password of the ways in which keyboards write
// an accent, a space or a wide letter.
func (h passwordHash) derive(password string) []byte {
	return argon2.IDKey([]byte(norm.NFKC.String(password)), h.salt, h.passes, h.memoryKiB, h.lanes, keyBytes)
}

func (h passwordHash) matches(password string) bool {
	return subtle.ConstantTimeCompare(h.derive(password), h.key) == 1
}

// String returns the hash in the PHC string format.
func (h passwordHash) String() string {
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf(phcFormat, h.memoryKiB, h.passes, h.lanes, encode(h.salt)+"$"+encode(h.key))
}

// parseHash reads what String wrote. For any other text, such as the "" of a player without a
// password, it returns a blank hash: checking that takes as long as checking a real one.
func parseHash(text string) passwordHash {
	var h passwordHash
	var rest string
	// Whatever fails to parse makes String differ.
	_, _ = fmt.Sscanf(text, phcFormat, &h.memoryKiB, &h.passes, &h.lanes, &rest)
	salt, key, _ := strings.Cut(rest, "$")
	h.salt, _ = base64.RawStdEncoding.DecodeString(salt)
	h.key, _ = base64.RawStdEncoding.DecodeString(key)
	if h.String() != text || h.memoryKiB > maxMemoryKiB || h.passes < 1 || h.passes > maxPasses || h.lanes < 1 {
		return blankHash()
	}
	return h
}
