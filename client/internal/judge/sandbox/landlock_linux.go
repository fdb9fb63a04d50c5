//go:build amd64 || arm64

package sandbox

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
)

// systemPaths are the patterns for what every program may read. /etc holds secrets too, and
// /proc other processes, so only parts of them are here.
var systemPaths = []string{
	"/usr", "/bin", "/sbin", "/lib*", "/nix/store", "/gnu/store",
	"/etc/ld.so.*", "/etc/ld-musl-*", "/etc/localtime", "/etc/timezone", "/etc/passwd", "/etc/group", "/etc/nsswitch.conf", "/etc/os-release",
	"/etc/java*", "/etc/python*", "/etc/perl", "/etc/mono", "/etc/ssl/openssl.cnf", "/etc/pki/tls/openssl.cnf", "/etc/crypto-policies",
	"/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/sys/devices/system/cpu", "/sys/kernel/mm/transparent_hugepage",
	"/dev/zero", "/dev/random", "/dev/urandom",
}

// systemSecrets are hidden, though they are inside the systemPaths.
var systemSecrets = []string{"/usr/local/etc", "/usr/local/var"}

const (
	readFile = unix.LANDLOCK_ACCESS_FS_EXECUTE | unix.LANDLOCK_ACCESS_FS_READ_FILE
	readAny  = readFile | unix.LANDLOCK_ACCESS_FS_READ_DIR

	writeFile = unix.LANDLOCK_ACCESS_FS_WRITE_FILE | unix.LANDLOCK_ACCESS_FS_TRUNCATE
	// Links and devices are left out, so whoever reads a scratch folder stays inside it.
	writeAny = writeFile | unix.LANDLOCK_ACCESS_FS_MAKE_REG | unix.LANDLOCK_ACCESS_FS_MAKE_DIR |
		unix.LANDLOCK_ACCESS_FS_REMOVE_FILE | unix.LANDLOCK_ACCESS_FS_REMOVE_DIR | unix.LANDLOCK_ACCESS_FS_REFER
)

// rightsOf returns the rights on files that a version of Landlock's ABI can deny. The seccomp
// filter closes what ABI 1 leaves open.
func rightsOf(abi int) uint64 {
	rights := uint64(unix.LANDLOCK_ACCESS_FS_MAKE_SYM<<1 - 1)
	if abi >= 2 {
		rights |= unix.LANDLOCK_ACCESS_FS_REFER
	}
	if abi >= 3 {
		rights |= unix.LANDLOCK_ACCESS_FS_TRUNCATE
	}
	return rights
}

// fileRules turn paths into Landlock rulesets.
type fileRules struct {
	handled uint64   // the rights that a ruleset denies unless it grants them
	hidden  []string // without links
	system  []string // what systemPaths come to
}

func newFileRules(hidden []string, maxABI int) (*fileRules, error) {
	abi, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, 0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION)
	if errno != 0 {
		return nil, &UnsupportedError{fmt.Sprintf("it has no Landlock, which came with Linux 5.13 (%v)", errno)}
	}
	r := &fileRules{handled: rightsOf(min(int(abi), maxABI))}
	var system []string
	for _, pattern := range systemPaths {
		paths, _ := filepath.Glob(pattern) // the patterns are well formed
		system = append(system, paths...)
	}
	var errs [2]error
	r.hidden, errs[0] = resolve(slices.Concat(hidden, systemSecrets))
	r.system, errs[1] = r.readable(system)
	return r, errors.Join(errs[:]...)
}

// resolve returns the paths that exist, made absolute and without links.
func resolve(paths []string) (resolved []string, err error) {
	for _, path := range paths {
		if path, err = filepath.Abs(path); err != nil {
			return nil, err
		}
		if path, err := filepath.EvalSymlinks(path); err == nil {
			resolved = append(resolved, path)
		}
	}
	return resolved, nil
}

// ownPrograms returns where gamecli and gamesd may be: beside this program, on the PATH, or in
// the folders for programs below these.
func ownPrograms(roots []string) []string {
	self, _ := os.Executable() // without it, the names are still looked for
	paths, dirs := []string{self}, append(filepath.SplitList(os.Getenv("PATH")), filepath.Dir(self))
	for _, root := range roots {
		for _, below := range []string{"", "bin", "sbin", "games", "local/bin", "local/sbin", "local/games"} {
			dirs = append(dirs, filepath.Join(root, below))
		}
	}
	for _, dir := range dirs {
		paths = append(paths, filepath.Join(dir, "gamecli"), filepath.Join(dir, "gamesd"))
	}
	return paths
}

// readable returns paths that cover all that the given ones do, but for what is hidden inside them.
func (r *fileRules) readable(paths []string) (readable []string, err error) {
	if paths, err = resolve(paths); err != nil {
		return nil, err
	}
	own, err := resolve(ownPrograms(paths))
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		if !slices.Contains(own, path) {
			if readable, err = appendAllBut(readable, path, slices.Concat(r.hidden, own)); err != nil {
				return nil, err
			}
		}
	}
	return readable, nil
}

// appendAllBut appends path or, if that holds something hidden, its other entries. Landlock has no
// rule that denies.
func appendAllBut(paths []string, path string, hidden []string) ([]string, error) {
	inside := strings.TrimSuffix(path, "/") + "/"
	if !slices.ContainsFunc(hidden, func(h string) bool { return strings.HasPrefix(h, inside) }) {
		return append(paths, path), nil
	}
	entries, err := os.ReadDir(path)
	for _, entry := range entries {
		if path := inside + entry.Name(); err == nil && entry.Type() != fs.ModeSymlink && !slices.Contains(hidden, path) {
			paths, err = appendAllBut(paths, path, hidden)
		}
	}
	return paths, err
}

// newRuleset returns the descriptor of a program's rules.
func (r *fileRules) newRuleset(read, write []string) (int, error) {
	read, err := r.readable(read)
	if err != nil {
		return 0, err
	}
	attributes := unix.LandlockRulesetAttr{Handled_access_fs: r.handled}
	ruleset, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, uintptr(unsafe.Pointer(&attributes)), unsafe.Sizeof(attributes), 0)
	if errno != 0 {
		return 0, errno
	}
	err = errors.Join(r.grant(ruleset, readAny|writeAny, append(write, os.DevNull)...), r.grant(ruleset, readAny, slices.Concat(r.system, read)...))
	if err != nil {
		unix.Close(int(ruleset))
	}
	return int(ruleset), err
}

func (r *fileRules) grant(ruleset uintptr, rights uint64, paths ...string) error {
	for _, path := range paths {
		fd, err := unix.Open(path, unix.O_PATH|unix.O_CLOEXEC, 0)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return &fs.PathError{Op: "open", Path: path, Err: err}
		}
		rule := unix.LandlockPathBeneathAttr{Allowed_access: rights & r.handled, Parent_fd: int32(fd)}
		var info unix.Stat_t
		if unix.Fstat(fd, &info) != nil || info.Mode&unix.S_IFMT != unix.S_IFDIR {
			rule.Allowed_access &= readFile | writeFile
		}
		_, _, errno := unix.Syscall6(unix.SYS_LANDLOCK_ADD_RULE, ruleset, unix.LANDLOCK_RULE_PATH_BENEATH, uintptr(unsafe.Pointer(&rule)), 0, 0, 0)
		unix.Close(fd)
		if errno != 0 {
			return &fs.PathError{Op: "grant", Path: path, Err: errno}
		}
	}
	return nil
}
