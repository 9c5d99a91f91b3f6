// Starts the program as a double-click does: with no arguments, from a parent called explorer.exe.
// Wine's own Explorer needs a screen.
#include <process.h>
#include <stddef.h>

int main(void) { return _spawnl(_P_WAIT, "fleetpress.exe", "fleetpress.exe", NULL); }
