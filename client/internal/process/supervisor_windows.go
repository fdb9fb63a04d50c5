package process

import (
	"os/exec"
	"sync"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A Supervisor puts each program in a job object. Windows kills a job's processes
// when its handle is closed, as it is when this process ends in any way.
type Supervisor struct{}

// NewSupervisor returns a Supervisor, which the caller must close.
func NewSupervisor() (*Supervisor, error) { return &Supervisor{}, nil }

// Close frees the Supervisor, once its processes have been stopped.
func (*Supervisor) Close() {}

// A group is the processes of one program.
type group struct{ closeJob func() }

func (*Supervisor) start(cmd *exec.Cmd) (*group, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	g := &group{closeJob: sync.OnceFunc(func() { _ = windows.CloseHandle(job) })}
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP} // away from Ctrl-C
	if err = cmd.Start(); err == nil {
		if err = confine(job, cmd.Process.Pid); err != nil {
			_ = cmd.Process.Kill()
			_ = cmd.Wait()
		}
	}
	if err != nil {
		g.closeJob()
		return nil, err
	}
	return g, nil
}

// confine makes a process, and those that it starts from now on, die with job.
func confine(job windows.Handle, pid int) error {
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err := windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		return err
	}
	process, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false, uint32(pid))
	if err != nil {
		return err
	}
	defer windows.CloseHandle(process) //nolint:errcheck // the handle is valid
	return windows.AssignProcessToJobObject(job, process)
}

// Windows has no documented way to pause a job.
func (*group) pause()  {}
func (*group) resume() {}

func (g *group) kill()    { g.closeJob() }
func (g *group) release() { g.closeJob() }
