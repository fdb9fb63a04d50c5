//go:build amd64 || arm64

package sandbox

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// minFileBytes is what an empty file or folder counts as.
const minFileBytes = 4 << 10

// kcmpVM has the system call kcmp compare address spaces.
const kcmpVM = 1

// A usage adds up what the processes of one program have.
type usage struct {
	scratch          string
	tasks, openFiles int
	memoryKB         int              // with a page that processes share counted for each
	processes        []int            // a living thread in each address space
	deleted          map[uint64]int64 // the bytes of the deleted files that it holds, by inode
}

// checkUsage returns a [LimitError] if the program with this process group has gone past a limit.
// Any other error is the host's.
func checkUsage(group int, scratch string, limits Limits) error {
	pending, err := rootProcesses(group)
	if err != nil {
		return err
	}
	u := usage{scratch: scratch, deleted: map[uint64]int64{}}
	for ; len(pending) > 0; pending = pending[1:] {
		children, err := u.addProcess(pending[0], limits)
		pending = append(pending, children...)
		switch {
		case isShortage(err):
			return err
		case u.tasks+len(pending)-1 > limits.Tasks:
			return &LimitError{Tasks, limits.Tasks}
		case u.exceedsMemory(limits):
			return &LimitError{Memory, limits.MemoryMB}
		case u.openFiles > maxOpenFiles:
			return &LimitError{OpenFiles, maxOpenFiles}
		}
	}
	var deleted int64
	for _, bytes := range u.deleted {
		deleted += bytes
	}
	return checkScratch(scratch, deleted, limits)
}

// rootProcesses returns those from which the rest of a group descend: its first, and its living orphans.
func rootProcesses(group int) ([]int, error) {
	orphans, err := readChildren(os.Getpid(), os.Getpid())
	return append(slices.DeleteFunc(orphans, func(pid int) bool {
		if its, _ := unix.Getpgid(pid); its != group || pid == group {
			return true
		}
		gone, _ := unix.Wait4(pid, nil, unix.WNOHANG, nil) // the program cannot wait for it
		return gone == pid
	}), group), err
}

func childrenFile(pid, thread int) string {
	return fmt.Sprintf("/proc/%d/task/%d/children", pid, thread)
}

func readChildren(pid, thread int) ([]int, error) {
	list, err := readProc(childrenFile(pid, thread))
	return numbers(strings.Fields(list)), err
}

// readProc reads a file of /proc in half the system calls of os.ReadFile. See BenchmarkType.
func readProc(path string) (string, error) {
	fd, err := unix.Open(path, unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return "", &fs.PathError{Op: "open", Path: path, Err: err}
	}
	defer unix.Close(fd)
	var all strings.Builder
	for page := make([]byte, 4<<10); ; {
		n, err := unix.Read(fd, page)
		if n <= 0 {
			return all.String(), err
		}
		all.Write(page[:n])
	}
}

// readNumbered lists a folder of /proc whose entries are numbers, up to a little past a limit.
func readNumbered(dir string, limit int) ([]int, error) {
	file, err := os.Open(dir)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	names, err := file.Readdirnames(limit + 1)
	return numbers(names), err
}

func numbers(words []string) []int {
	list := make([]int, len(words))
	for i, word := range words {
		list[i], _ = strconv.Atoi(word) // the kernel wrote it
	}
	return list
}

// addProcess counts one process, and returns its children.
func (u *usage) addProcess(pid int, limits Limits) (children []int, err error) {
	threads, err := readNumbered(fmt.Sprintf("/proc/%d/task", pid), limits.Tasks)
	u.tasks += len(threads)
	counted := false
	for _, thread := range threads {
		more, failure := readChildren(pid, thread)
		children, err = append(children, more...), errors.Join(err, failure)
		if !counted { // any thread shows what all share, but the first may have exited
			dir := fmt.Sprintf("/proc/%d/", thread)
			var kilobytes int
			if kilobytes, counted, failure = sumFields(dir+"status", "RssAnon", "VmSwap", "VmPTE"); counted {
				u.addMemory(thread, kilobytes)
				failure = errors.Join(u.addOpenFiles(dir), u.addMappedFiles(dir, limits))
			}
			err = errors.Join(err, failure)
		}
	}
	return children, err
}

func (u *usage) addMemory(thread, kilobytes int) {
	if !slices.ContainsFunc(u.processes, func(earlier int) bool { return sameMemory(earlier, thread) }) {
		u.memoryKB, u.processes = u.memoryKB+kilobytes, append(u.processes, thread)
	}
}

// exceedsMemory counts the processes' own memory, and not the files that they have mapped. To count
// shared pages once is slow, so it does that only if it could matter.
func (u *usage) exceedsMemory(limits Limits) bool {
	// A process that ends just after it is counted leaves its share to the others, which would count
	// it again. The lesser of two readings of each process counts it once at most.
	shares := slices.Repeat([]int{math.MaxInt}, len(u.processes))
	for reading := 0; reading < 2 && len(u.processes) > 1 && u.memoryKB > limits.MemoryMB<<10; reading++ {
		u.memoryKB = 0
		for i, pid := range u.processes {
			shares[i] = min(shares[i], memoryShareKB(pid))
			u.memoryKB += shares[i]
		}
	}
	return u.memoryKB > limits.MemoryMB<<10
}

// sameMemory tells whether two processes have one address space, as they do between vfork and exec.
// Where the system refuses to say, as in some containers, it takes them for two.
func sameMemory(a, b int) bool {
	order, _, errno := unix.Syscall(unix.SYS_KCMP, uintptr(a), uintptr(b), kcmpVM)
	return errno == 0 && order == 0
}

// memoryShareKB divides each page among the processes that have it. It is 0 for one that has ended.
func memoryShareKB(pid int) int {
	share, _, _ := sumFields(fmt.Sprintf("/proc/%d/smaps_rollup", pid), "Pss_Anon", "SwapPss")
	tables, _, _ := sumFields(fmt.Sprintf("/proc/%d/status", pid), "VmPTE")
	return share + tables
}

// sumFields adds up the numbers after some labels in a file of /proc, and tells whether it had any.
func sumFields(path string, labels ...string) (sum int, found bool, err error) {
	text, err := os.ReadFile(path)
	for _, label := range labels {
		var n int
		if _, rest, ok := strings.Cut(string(text), "\n"+label+":"); ok {
			_, _ = fmt.Sscan(rest, &n) // the kernel wrote it
			sum, found = sum+n, true
		}
	}
	return sum, found, err
}

func (u *usage) addOpenFiles(dir string) error {
	fds, err := readNumbered(dir+"fd", maxOpenFiles)
	u.openFiles += len(fds)
	for _, fd := range fds {
		var info unix.Stat_t
		if unix.Stat(dir+"fd/"+strconv.Itoa(fd), &info) == nil && info.Nlink == 0 && info.Mode&unix.S_IFMT == unix.S_IFREG {
			u.deleted[info.Ino] = info.Blocks * 512
		}
	}
	return err
}

// addMappedFiles finds the deleted files that only a mapping holds. Their size cannot be read, so
// each counts as all that is allowed.
func (u *usage) addMappedFiles(dir string, limits Limits) error {
	maps, err := os.ReadFile(dir + "maps")
	for line := range strings.Lines(string(maps)) {
		if strings.HasSuffix(line, " (deleted)\n") && strings.Contains(line, u.scratch+"/") {
			inode, _ := strconv.ParseUint(strings.Fields(line)[4], 10, 64) // the kernel wrote it
			if _, open := u.deleted[inode]; !open {
				u.deleted[inode] = int64(limits.ScratchMB) << 20
			}
		}
	}
	return err
}

// checkScratch returns a [LimitError] if a scratch folder holds too much, with these bytes besides.
func checkScratch(scratch string, bytes int64, limits Limits) error {
	return filepath.WalkDir(scratch, func(_ string, entry fs.DirEntry, err error) error {
		var info fs.FileInfo
		if err == nil {
			info, err = entry.Info()
		}
		if err == nil {
			bytes += max(info.Sys().(*syscall.Stat_t).Blocks*512, minFileBytes)
		}
		switch {
		case isShortage(err):
			return err
		case bytes > int64(limits.ScratchMB)<<20 || errors.Is(err, unix.ENAMETOOLONG): // too deep to count
			return &LimitError{Scratch, limits.ScratchMB}
		}
		return nil
	})
}
