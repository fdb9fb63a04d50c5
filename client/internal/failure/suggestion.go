package failure

import (
	"strings"

	"github.com/gamesd/gamesd/client"
	"github.com/gamesd/gamesd/client/internal/wording"
)

// A Suggestion is a command to type after an error.
type Suggestion struct {
	// Lead is the start of a sentence that ends in the command, such as "Accept with:".
	Lead string
	// Words are the command as it is typed at the prompt.
	Words []string
	// NeedsNoFlags says that the command does the same for any server and name.
	NeedsNoFlags bool
}

type suggestingError struct {
	cause      error
	suggestion Suggestion
}

func (e *suggestingError) Unwrap() error { return e.cause }

// Error has the command in its form for the prompt, since it cannot know the reader.
func (e *suggestingError) Error() string {
	lead := e.suggestion.Lead
	return Message(e.cause) + " (" + strings.ToLower(lead[:1]) + lead[1:] + " " + wording.ShellCommand(e.suggestion.Words) + ")"
}

// Suggest returns err with one more [Suggestion]. It must be the last to wrap err.
func Suggest(err error, lead string, words ...string) error {
	return &suggestingError{cause: err, suggestion: Suggestion{Lead: lead, Words: words}}
}

// SuggestWithoutFlags is [Suggest] for a command that does the same for any server and name.
func SuggestWithoutFlags(err error, lead string, words ...string) error {
	return &suggestingError{cause: err, suggestion: Suggestion{Lead: lead, Words: words, NeedsNoFlags: true}}
}

// Explain returns err's [Message] and its suggestions apart, so that each command can be
// completed for the reader. It adds one for some errors of the server, whose messages do
// not know gamecli's commands.
func Explain(err error) (message string, suggestions []Suggestion) {
	if e, ok := err.(*suggestingError); ok { //nolint:errorlint // looking deeper would lose a wrapper's text
		message, suggestions = Explain(e.cause)
		return message, append(suggestions, e.suggestion)
	}
	switch client.Reason(err) {
	case UnknownMatch:
		suggestions = []Suggestion{{Lead: "To list yours, type:", Words: []string{"matches"}}}
	case UnknownContest:
		suggestions = []Suggestion{{Lead: "For a list, type:", Words: []string{"contest", "list"}}}
	}
	return Message(err), suggestions
}
