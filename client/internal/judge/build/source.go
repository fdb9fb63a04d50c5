package build

import (
	"io"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/gamesd/gamesd/client/internal/process"
)

// headBytes is enough of a file to tell its kind.
const headBytes = 256

var (
	word           = regexp.MustCompile(`[\pL\pN_-]+`)
	notExecutable  = regexp.MustCompile(`(?i)\.(o|so[.\d]*|dylib|dll|class)$`)
	mainGuard      = regexp.MustCompile(`__main__|require\.main`)
	readsInput     = regexp.MustCompile(`stdin|System\.in\b|\binput\(|\bscanf\b|\bcin\b`)
	statesEncoding = regexp.MustCompile(`\A(.*\n)?\s*#.*coding[:=]\s*(?i:latin|iso|cp|windows)`)
)

// A source is a file that a program is made of, or that is one.
type source struct {
	name       string // relative, with slashes
	language   *language
	shebang    []string // the words of its #! line, or nil
	text, code string   // the second has no comments
	starts     bool
	defines    bool            // it has the function that was asked for
	mentions   map[string]bool // the words by which it may mean other files
	mentioned  bool            // by another, of whose program it is part
	drives     bool            // it uses a file that is the program by itself, as a benchmark does
	compiles   bool            // it is a shell script that names a compiler's source
}

func (s *source) stem() string { return strings.TrimSuffix(path.Base(s.name), path.Ext(s.name)) }

// isProgramFor tells whether s is a whole program, which user only tries out. Its own place to
// start, and the reading of the input, show that.
func (s *source) isProgramFor(user *source) bool {
	hasMain := s.starts && (s.language.isCompiled() || mainGuard.MatchString(s.code))
	return hasMain && readsInput.MatchString(s.code) && !readsInput.MatchString(user.code) && !strings.EqualFold(user.stem(), "main")
}

func (s *source) isCopyOf(other *source) bool {
	return path.Base(s.name) == path.Base(other.name) && s.text == other.text
}

// readSource returns nil for a file of no language. It leaves a source file as any tool can
// read it, and an executable or a script fit to run: a zip may have lost its mode.
func readSource(dir, name string, maxBytes int64) (*source, error) {
	path := filepath.Join(dir, name)
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, headBytes))
	words := shebang(normalize(content))
	s := &source{name: name, language: languageOf(name, content, words), shebang: words, mentions: map[string]bool{}}
	if err != nil || s.language == nil {
		return nil, err
	}
	if err := os.Chmod(path, 0o700); err != nil || s.language == native || s.language == jar {
		return s, err
	}
	rest, err := io.ReadAll(io.LimitReader(file, maxBytes))
	if content = append(content, rest...); err != nil {
		return nil, err
	} else if int64(len(content)) > maxBytes {
		return nil, tooMuchSource
	}
	s.text = normalize(content)
	s.code = s.text
	l := s.language
	if l.comments != nil {
		s.code = l.comments.ReplaceAllString(s.text, " ")
	}
	s.starts = l.start == nil || l.start.MatchString(s.code)
	if l.mention != nil {
		mentioning := s.code
		if l.mention == cInclude { // the names are in quotes
			mentioning = s.text
		}
		for _, w := range word.FindAllString(strings.Join(l.mention.FindAllString(mentioning, -1), " "), -1) {
			s.mentions[w] = true
		}
	}
	if s.text == string(content) {
		return s, nil
	}
	return s, os.WriteFile(path, []byte(s.text), 0o600)
}

// languageOf goes by a file's extension, or else by its first bytes.
func languageOf(name string, head []byte, shebang []string) *language {
	for _, l := range languages {
		if slices.Contains(l.extensions, strings.ToLower(path.Ext(name))) {
			return l
		}
	}
	if shebang != nil {
		for _, l := range languages {
			if l.interpreted && l.tools[0] == toolNamed(shebang[0]) {
				return l
			}
		}
		return otherScript
	}
	if process.IsNative(head) && !notExecutable.MatchString(name) {
		return native
	}
	return nil
}

// normalize returns what an editor on Windows saved as UTF-8, with no byte order mark and
// Unix's line ends.
func normalize(content []byte) string {
	unmarked := encoding.Nop
	if !utf8.Valid(content) && !statesEncoding.Match(content) {
		unmarked = charmap.Windows1252
	}
	text, _, _ := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), content) // decoders replace what they cannot read
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text))
}
