package main

import (
	"cmp"
	"net"
	"os"
	"os/exec"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"example.com/wend/internal/testenv"
)

// isolated runs a test in a process of its own, whose network has only loopback. There Prism's port is
// out of reach, no cloud's client can find real credentials, and Beam's flags are set for no other test.
func isolated(t *testing.T, test func(t *testing.T)) {
	t.Helper()
	const marker = "WEND_TEST_ISOLATED"
	if os.Getenv(marker) != "" {
		if interfaces, err := net.Interfaces(); err != nil || !isOnlyLoopbackUp(interfaces) {
			t.Fatalf("the namespace has the interfaces %v, %v", interfaces, err)
		}
		if raiseLoopback() != nil {
			os.Exit(noLoopback)
		}
		test(t)
		return
	}
	t.Parallel()
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$", "-test.timeout=5m")
	child.Env = []string{marker + "=1", "HOME=" + t.TempDir(), "TMPDIR=" + t.TempDir()}
	child.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNET,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
	}
	output, err := child.CombinedOutput()
	if child.Process == nil || child.ProcessState.ExitCode() == noLoopback {
		testenv.Missing(t, "cannot make a network namespace: "+err.Error())
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
}

// noLoopback is the status of a child that has a namespace, and is not allowed to set it up.
const noLoopback = 77

func isOnlyLoopbackUp(interfaces []net.Interface) bool {
	for _, i := range interfaces {
		if i.Flags&net.FlagUp != 0 && i.Flags&net.FlagLoopback == 0 {
			return false
		}
	}
	return true
}

func raiseLoopback() error {
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM, 0)
	if err != nil {
		return err
	}
	request, _ := unix.NewIfreq("lo")
	request.SetUint16(unix.IFF_UP)
	return cmp.Or(unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, request), unix.Close(socket))
}
