package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

func TestKilledBuild(t *testing.T) {
	t.Parallel()
	const kills = 50
	u := newUpgrade(t)
	steps := killAtStep(t, buildIn(u.copyTo(t, t.TempDir())), 0)
	if steps < kills {
		t.Fatalf("a build took only %d steps", steps)
	}
	// One kill falls in each fiftieth of the build, so that no phase is missed.
	r := rand.New(rand.NewPCG(1, 2))
	for i := range kills {
		first, last := i*steps/kills, (i+1)*steps/kills
		step := 1 + first + r.IntN(last-first)
		t.Run(fmt.Sprintf("step %d of %d", step, steps), func(t *testing.T) {
			t.Parallel()
			site := u.copyTo(t, t.TempDir())
			if seen := killAtStep(t, buildIn(site), step); seen < step {
				t.Fatalf("the build ended by itself, after %d steps", seen)
			}
			u.checkWhole(t, site)
			u.checkRecovers(t, site)
		})
	}
}

// mountDisk gives the test a small disk that only it and its commands can see. The
// thread is never unlocked, so it ends with the test and takes the mount with it.
func mountDisk(t *testing.T, bytes int) (dir string) {
	runtime.LockOSThread()
	if err := unix.Unshare(unix.CLONE_NEWNS); err != nil {
		t.Skip("this test needs the right to mount a disk:", err)
	}
	dir = t.TempDir()
	must(t, unix.Mount("", "/", "", unix.MS_REC|unix.MS_PRIVATE, ""))
	must(t, unix.Mount("tmpfs", dir, "tmpfs", 0, fmt.Sprintf("size=%d", bytes)))
	t.Cleanup(func() { must(t, unix.Unmount(dir, 0)) })
	return dir
}

func TestFullDisk(t *testing.T) {
	t.Parallel()
	u := newUpgrade(t)
	disk := mountDisk(t, 16<<20)
	filler := filepath.Join(disk, "filler")
	// buildsWith reports whether so many free blocks are enough.
	buildsWith := func(blocks int) bool {
		site := u.copyTo(t, disk)
		var space unix.Statfs_t
		must(t, unix.Statfs(disk, &space))
		must(t, os.WriteFile(filler, make([]byte, (int(space.Bavail)-blocks)*int(space.Bsize)), 0o666))
		out, err := buildIn(site).CombinedOutput()
		if err != nil && !strings.Contains(string(out), "no space left") {
			t.Fatalf("with %d blocks free, the build said:\n%s", blocks, out)
		}
		u.checkWhole(t, site)
		must(t, os.Remove(filler))
		u.checkRecovers(t, site)
		return err == nil
	}
	// Halving closes in on the last writes, which are those of the lock and the manifest.
	tooFew, enough := 0, 512
	if buildsWith(tooFew) {
		t.Fatal("a build succeeded on a full disk")
	}
	for enough-tooFew > 1 {
		if middle := (tooFew + enough) / 2; buildsWith(middle) {
			enough = middle
		} else {
			tooFew = middle
		}
	}
}

func TestOutOnAnotherDisk(t *testing.T) {
	t.Parallel()
	site, disk := t.TempDir(), mountDisk(t, 16<<20)
	for _, settings := range []string{settingsBefore, settingsAfter} {
		setSettings(t, site, settings)
		mustBuild(t, site)
		mustBuild(t, site, "--out", disk)
		if differing := published(t, disk).differences(published(t, filepath.Join(site, "public"))); len(differing) > 0 {
			t.Errorf("these differ: %v", differing)
		}
	}
}

// heedPermissions takes root's power to ignore them from the commands that the test starts.
func heedPermissions(t *testing.T) {
	if os.Getuid() == 0 {
		runtime.LockOSThread()
		must(t, unix.Prctl(unix.PR_CAPBSET_DROP, unix.CAP_DAC_OVERRIDE, 0, 0, 0))
	}
}

func TestReadOnlySiteBuildsElsewhere(t *testing.T) {
	t.Parallel()
	heedPermissions(t)
	const settings = plainSite + "\nseries: {play: {kind: sudoku, count: {easy: %d}}}"
	for name, folders := range map[string][]string{"built before": {".fleetpress", "."}, "fresh": {"."}} {
		site, out := t.TempDir(), t.TempDir()
		setSettings(t, site, fmt.Sprintf(settings, 1))
		mustBuild(t, site)
		if name == "fresh" {
			must(t, os.RemoveAll(filepath.Join(site, ".fleetpress")))
		}
		for _, folder := range folders {
			must(t, os.Chmod(filepath.Join(site, folder), 0o555))
			t.Cleanup(func() { must(t, os.Chmod(filepath.Join(site, folder), 0o755)) })
		}
		mustBuild(t, site, "--out", out)
		if differing := published(t, out).differences(published(t, filepath.Join(site, "public"))); len(differing) > 0 {
			t.Errorf("%s: these differ: %v", name, differing)
		}

		setSettings(t, site, fmt.Sprintf(settings, 2))
		said, err := buildIn(site, "--out", out).CombinedOutput()
		if text := string(said); err == nil || !strings.Contains(text, "puzzles.lock") || strings.Contains(text, out) {
			t.Errorf("%s: with a board to lock, the build said:\n%s", name, said)
		}
	}
}

func TestUnwritableFolder(t *testing.T) {
	t.Parallel()
	u := newUpgrade(t)
	heedPermissions(t)
	for _, folder := range []string{".", ".fleetpress", "public", "public/play", "public/gone/easy-1", "print"} {
		site := u.copyTo(t, t.TempDir())
		must(t, os.Chmod(filepath.Join(site, folder), 0o555))
		out, err := buildIn(site).CombinedOutput()
		if err == nil || !strings.Contains(string(out), "permission denied") {
			t.Errorf("with %s unwritable, the build said:\n%s", folder, out)
		}
		must(t, os.Chmod(filepath.Join(site, folder), 0o755))
		u.checkWhole(t, site)
		u.checkRecovers(t, site)
	}
}

func TestSecondBuildAndInterrupt(t *testing.T) {
	t.Parallel()
	site := t.TempDir()
	setSettings(t, site, "series: {play: {kind: sudoku, count: {expert: 100000}}}")
	first := buildIn(site)
	var said strings.Builder
	first.Stderr = &said
	must(t, first.Start())
	t.Cleanup(func() { _ = first.Process.Kill() })
	// The first build writes this file once the site is its own.
	for range 6000 {
		if _, err := os.Stat(filepath.Join(site, ".fleetpress", ".gitignore")); err == nil {
			break
		}
		time.Sleep(10 * time.Millisecond)
	}

	setSettings(t, site, settingsBefore)
	if out, err := buildIn(site).CombinedOutput(); err == nil || !strings.Contains(string(out), "already building") {
		t.Errorf("a second build said:\n%s", out)
	}

	must(t, first.Process.Signal(os.Interrupt))
	_ = first.Wait() // its exit code is checked below
	if code := first.ProcessState.ExitCode(); code != exitInterrupted || !strings.HasSuffix(said.String(), "Interrupted.\n") {
		t.Errorf("after Ctrl+C the build exited with %d, and said:\n%s", code, &said)
	}
	if left := published(t, site).differences(tree{"./": nil, "puzzles.yaml": []byte(settingsBefore)}); len(left) > 0 {
		t.Errorf("an interrupted build left %v", left)
	}
	mustBuild(t, site)
}
