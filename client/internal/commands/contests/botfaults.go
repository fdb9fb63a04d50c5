package contests

import (
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/runner"
)

// botName is what a bot's faults call its program.
const botName = "The program"

// botFaults are a bot's faults in one contest.
type botFaults struct {
	count    int32
	examples []runner.Result // with the first fault of each kind
}

// record notes any fault in a result, and tells whether it is the first of its kind.
func (f *botFaults) record(result runner.Result) (isNew bool) {
	if result.Fault == nil {
		return false
	}
	f.count++
	if isNew = !slices.ContainsFunc(f.examples, func(r runner.Result) bool { return r.Fault.Kind == result.Fault.Kind }); isNew {
		f.examples = append(f.examples, result)
	}
	return isNew
}

func (f *botFaults) note() string {
	var notes []string
	for _, example := range f.examples {
		notes = append(notes, example.Fault.Note(botName).En)
	}
	return strings.Join(notes, "\n")
}

// A faultJSON is the field "fault" of a match that the program has lost by one.
type faultJSON struct {
	MatchID string `json:"matchId"`
	Cause   string `json:"cause"`
	Advice  string `json:"advice"`
	Sent    string `json:"sent"`
	Answer  string `json:"answer"`
	Stderr  string `json:"stderr"`
}
