// Package generator is fleetpress as a library: it deals and proves puzzles, and
// makes a website and books of them.
//
// A site is a folder with a puzzles.yaml, which [Init] starts. [Build] does the main job:
//
//	report, err := generator.Build(ctx, generator.BuildOptions{Site: "harbour"})
//
// It works out which boards the settings ask for, deals those that puzzles.lock
// lacks, proves every locked board, and renders pages and PDFs to a staging place.
// Only when all of that has worked does it save the lock, and then update public/
// and print/. The same inputs give the same bytes, at any number of jobs.
//
// A locked board never changes, whatever happens to the seed or the settings,
// except through [Redeal]. [Verify] proves the lock without building. [Serve] shows
// a preview that locks nothing, and [Copy] takes out a built-in file for editing.
// [Edit] is the editor in a browser. [Export] draws single boards as pictures. [Deal] and [Solve] work on streams of
// puzzles, and need no site.
//
// An error that comes from a user's file reads "file:line: what is wrong: the mend",
// one mistake a line, and is fit to show as it is. Cancelling the context stops the
// work promptly and leaves the site whole. Build and Redeal refuse to run while
// another of them is at work in the same site.
package generator
