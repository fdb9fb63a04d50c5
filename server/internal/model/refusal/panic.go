package refusal

import (
	"log/slog"
	"runtime/debug"
)

// Recover turns a panic into an [Internal] refusal in *err; defer it directly. The
// details go to the log, and not to the caller.
func Recover(log *slog.Logger, err *error) {
	if cause := recover(); cause != nil {
		log.Error("recovered from a panic", "panic", cause, "stack", string(debug.Stack()))
		*err = Internal.Because("the server hit a fault of its own: please tell its operator")
	}
}
