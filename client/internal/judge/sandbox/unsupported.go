//go:build !linux || !(amd64 || arm64)

package sandbox

type confiner struct{}

var errUnsupported = &UnsupportedError{"that takes Linux, on amd64 or arm64"}

func newConfiner(Config) (*confiner, error)                      { return nil, errUnsupported }
func (*confiner) newSlot(Command, Limits, string) (*slot, error) { return nil, errUnsupported }

func bindToCore(int) (unbind func()) { return func() {} }
