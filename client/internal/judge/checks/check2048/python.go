package check2048

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gamesd/gamesd/client/internal/judge/checks"
	"github.com/gamesd/gamesd/client/internal/judge/sandbox"
	"github.com/gamesd/gamesd/client/internal/wording"
)

// These match what Python 3 says of a program that may be right in Python 2, or with more installed.
var (
	oldSyntax = checks.Pattern(`Missing parentheses in call to|TabError|leading zeros in decimal|must be parenthesized|cannot be parenthesized|` +
		"(?m:^ *print [^(=]|^ *except .*, *\\w+:|^ *raise \\w+ *,|(lambda|def \\w+\\(.*) *\\(\\w+,|<>|`|\\dL\\b|\\bur['\"]).*\n.*\nSyntaxError")
	oldLibrary = checks.Pattern(`name '(xrange|reduce|raw_input|unicode|basestring|long|cmp|unichr)' is not defined|` +
		`(Type|Attribute)Error: .*['"](zip|map|filter|range|dict_\w+)['"]|attribute '(iter(items|keys|values)|has_key|maxint|next|i(zip|map|filter)\w*)'|` +
		`cannot import name 'i(zip|map|filter)|TypeError: .*(indices must be integers.*float|'float' object cannot be|non-int of type 'float'|'cmp'|takes no positional)`)
	missingModule = checks.Pattern(`No module named .*`)
)

var (
	ranAsPython2 = wording.Text{En: "It was run as Python 2, which the assignment allows.", Es: "Se ejecutó como Python 2, que el enunciado permite."}
	needsPython2 = wording.Text{
		En: "It may be Python 2, which the assignment allows. To judge it, install Python 2.7 (with pyenv: pyenv install 2.7) and put python2 on the PATH.",
		Es: "Puede que sea Python 2, que el enunciado permite. Para evaluarlo, instala Python 2.7 (con pyenv: pyenv install 2.7) y pon python2 en el PATH.",
	}
	needsModule = wording.Text{
		En: "It imports a module that is not here. To judge it, install that with pip or, if it is the student's own, put it beside the program and give their folder.",
		Es: "Importa un módulo que no está. Para evaluarlo, instálalo con pip o, si es del estudiante, ponlo junto al programa e indica su carpeta.",
	}
)

// allowForInstallation takes a report made with Python 3, and returns one that does not blame the
// program for its version of Python, or for what this computer lacks.
func allowForInstallation(report *checks.Report, python2 *sandbox.Command, checkWith func(sandbox.Command) (*checks.Report, error)) (*checks.Report, error) {
	if report.Verdict() != checks.Failed {
		return report, nil
	}
	_, isOld := findComplaint(report, oldSyntax())
	if python2 != nil {
		old, err := checkWith(*python2)
		if err != nil {
			return nil, err
		}
		if isOld || old.Count(checks.Passed) > report.Count(checks.Passed) {
			report = old
			report.Notes = append(report.Notes, ranAsPython2)
		}
	} else if complaint, ok := findComplaint(report, oldSyntax(), oldLibrary()); ok {
		return unjudged(needsPython2, complaint), nil
	}
	if complaint, ok := findComplaint(report, missingModule()); ok && report.Verdict() == checks.Failed {
		return unjudged(needsModule, complaint), nil
	}
	return report, nil
}

// findComplaint returns the first of a report's failures that quotes such words of Python's. A
// statement that was passed over counts too, if a failure is the lack of a name that it may have set.
func findComplaint(report *checks.Report, patterns ...*regexp.Regexp) (wording.Text, bool) {
	var texts []wording.Text
	for _, f := range report.Findings {
		texts = append(texts, f.Got)
	}
	if slices.ContainsFunc(texts, func(got wording.Text) bool { return strings.Contains(got.En, "NameError") }) {
		texts = append(texts, report.Notes...)
	}
	for _, text := range texts {
		for _, p := range patterns {
			if p.MatchString(text.En) {
				return text, true
			}
		}
	}
	return wording.Text{}, false
}

func unjudged(why, complaint wording.Text) *checks.Report {
	report := checks.NewReport(allRules())
	for _, rule := range allRules() {
		report.Skip(rule, why)
	}
	report.Notes = []wording.Text{complaint}
	return report
}
