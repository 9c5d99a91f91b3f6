package main

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"
)

// killAtStep runs a command under ptrace and counts its steps: the system calls that
// change the disk. It kills the command as it begins the given step, counted from 1,
// and returns how many it saw. So a kill needs no timing, and no hook in the program.
func killAtStep(t *testing.T, cmd *exec.Cmd, fatal int) (steps int) {
	runtime.LockOSThread() // a tracer is a thread, not a process
	defer runtime.UnlockOSThread()
	cmd.SysProcAttr = &syscall.SysProcAttr{Ptrace: true, Setpgid: true}
	if err := cmd.Start(); err != nil {
		t.Skip("this test needs ptrace:", err)
	}
	defer func() { _ = cmd.Process.Release() }()
	pid := cmd.Process.Pid
	var status unix.WaitStatus
	_, err := unix.Wait4(pid, &status, 0, nil)
	must(t, err)
	must(t, unix.PtraceSetOptions(pid, unix.PTRACE_O_TRACECLONE|unix.PTRACE_O_TRACESYSGOOD|unix.PTRACE_O_EXITKILL))
	must(t, unix.PtraceSyscall(pid, 0))

	for {
		thread, err := unix.Wait4(-pid, &status, unix.WALL, nil)
		must(t, err)
		if !status.Stopped() {
			if thread == pid {
				return steps
			}
			continue
		}
		signal := 0
		switch status.StopSignal() {
		case unix.SIGTRAP | 0x80:
			if changesDisk(thread) {
				if steps++; steps == fatal {
					must(t, unix.Kill(pid, unix.SIGKILL))
				}
			}
		case unix.SIGTRAP, unix.SIGSTOP: // a new thread
		default:
			signal = int(status.StopSignal())
		}
		_ = unix.PtraceSyscall(thread, signal) // fails if the thread has just died
	}
}

// changesDisk reports whether a stopped thread is entering such a system call.
func changesDisk(thread int) bool {
	var info struct { // the kernel's ptrace_syscall_info
		op     uint8
		_      [23]byte
		number uint64
		args   [6]uint64
	}
	_, _, errno := unix.Syscall6(unix.SYS_PTRACE, unix.PTRACE_GET_SYSCALL_INFO, uintptr(thread),
		unsafe.Sizeof(info), uintptr(unsafe.Pointer(&info)), 0, 0)
	if errno != 0 || info.op != unix.PTRACE_SYSCALL_INFO_ENTRY {
		return false
	}
	switch info.number {
	case unix.SYS_MKDIRAT, unix.SYS_RENAMEAT, unix.SYS_RENAMEAT2, unix.SYS_UNLINKAT, unix.SYS_FSYNC:
		return true
	case unix.SYS_WRITE:
		file, _ := os.Readlink(fmt.Sprintf("/proc/%d/fd/%d", thread, info.args[0]))
		return strings.HasPrefix(file, "/") && file != os.DevNull
	}
	return false
}
