#!/bin/sh
# A double-click in the Finder runs this in Terminal, and opens the editor in your browser.
exec "$(dirname "$0")/fleetpress" edit
