package generator

import (
	"cmp"
	"context"
	"io"

	"fleetpress/generator/internal/config"
	previewer "fleetpress/generator/internal/preview"
	"fleetpress/generator/internal/source"
)

// ServeOptions says which site to preview, and where.
type ServeOptions struct {
	Site string    // the folder with puzzles.yaml; empty for the current one
	Port int       // on 127.0.0.1; 0 for any free one
	Log  io.Writer // hears the address, and how each build went; may be nil
}

// Serve previews a site and its books on loopback until ctx ends, and then returns nil.
// It builds again after each change and reloads the pages that are open. A mistake in the site
// is shown in the browser and does not stop it. It writes nothing to disk.
func Serve(ctx context.Context, options ServeOptions) error {
	dir, err := folderToServe(options.Site)
	if err != nil {
		return err
	}
	return previewer.Run(ctx, previewer.Options{
		Dir: dir, Port: options.Port, Log: cmp.Or(options.Log, io.Discard),
		Build: newPreview(dir).build,
	})
}

// folderToServe refuses a folder that is no site at all, which no edit would mend.
func folderToServe(site string) (string, error) {
	root, err := openSiteFolder(site)
	if err != nil {
		return "", err
	}
	defer root.Close()
	return root.Name(), config.Present(source.Over(root.FS()))
}
