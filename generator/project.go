package generator

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/lock"
	"fleetpress/generator/internal/output"
	"fleetpress/generator/internal/plan"
	"fleetpress/generator/internal/source"
)

// project is a site's folder, open for one command.
type project struct {
	plan.Site
	root *os.Root // named by its resolved path
}

// openProject reads a site's settings. The lock is left for readLock, since a command
// that will change it must first have the site to itself.
func openProject(dir string) (*project, error) {
	root, err := openSiteFolder(dir)
	if err != nil {
		return nil, err
	}
	p := &project{root: root}
	p.Files = source.Over(root.FS())
	if p.Config, err = config.Load(p.Files); err != nil {
		p.close()
		return nil, err
	}
	p.Files = p.Files.In(p.Config.Language)
	return p, nil
}

func openSiteFolder(dir string) (*os.Root, error) {
	dir, err := output.Resolve(cmp.Or(dir, "."))
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(dir); errors.Is(err, fs.ErrNotExist) || err == nil && !info.IsDir() {
		return nil, fmt.Errorf("there is no folder %s: give --site the folder that holds %s", dir, config.File)
	}
	return os.OpenRoot(dir)
}

func (p *project) close() { _ = p.root.Close() }

func (p *project) readLock() (err error) {
	p.Lock, err = lock.Load(p.root)
	return err
}

// occupy keeps other builds out of the site, and then reads the lock.
func (p *project) occupy() (*output.WorkDir, error) {
	work, err := output.OpenWorkDir(p.root)
	if err != nil {
		return nil, err
	}
	if err := p.readLock(); err != nil {
		work.Close()
		return nil, err
	}
	return work, nil
}

func (p *project) saveLock(work *output.WorkDir) error {
	err := p.Lock.Save(p.root, output.WorkDirName+"/lock-draft")
	if err != nil && work.ReadOnly() != nil {
		return fmt.Errorf("the new boards cannot be stored in %s: %w", lock.File, work.ReadOnly())
	}
	return err
}
