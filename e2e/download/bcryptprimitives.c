// Supplies two things that Go programs expect of Windows and that Wine 8 lacks. Every one of them loads this library first.
#include <windows.h>

BOOLEAN NTAPI SystemFunction036(PVOID buffer, ULONG length);

// The runtime's random numbers.
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T length) {
  return SystemFunction036(buffer, (ULONG)length);
}

// Go deletes a file in Windows 10's way, and falls back to the older one if it is told "no such class".
// Wine 8 says "not implemented" instead, so this gives the answer of an older Windows.
enum { DispositionEx = 64, NotImplemented = (LONG)0xC0000002, NoSuchClass = (LONG)0xC0000003 };

static LONG(NTAPI *wineSetInformation)(HANDLE, void *, void *, ULONG, int);

static LONG NTAPI setInformation(HANDLE file, void *result, void *data, ULONG size, int class) {
  LONG status = wineSetInformation(file, result, data, size, class);
  return class == DispositionEx && status == NotImplemented ? NoSuchClass : status;
}

// Points ntdll's list of functions at that one. An entry is a 32-bit offset, so this library is linked to lie just above.
BOOL WINAPI DllMain(HINSTANCE self, DWORD reason, void *reserved) {
  if (reason != DLL_PROCESS_ATTACH) return TRUE;
  char *base = (char *)GetModuleHandleA("ntdll.dll");
  ULONG_PTR offset = (char *)setInformation - base;
  IMAGE_NT_HEADERS *headers = (void *)(base + ((IMAGE_DOS_HEADER *)base)->e_lfanew);
  IMAGE_EXPORT_DIRECTORY *list = (void *)(base + headers->OptionalHeader.DataDirectory[0].VirtualAddress);
  DWORD *entries = (void *)(base + list->AddressOfFunctions), before;
  wineSetInformation = (void *)GetProcAddress((HMODULE)base, "NtSetInformationFile");
  for (DWORD i = 0; i < list->NumberOfFunctions; i++) {
    if (base + entries[i] != (char *)wineSetInformation) continue;
    if (offset > MAXDWORD || !VirtualProtect(&entries[i], sizeof *entries, PAGE_READWRITE, &before)) return FALSE;
    entries[i] = offset;
  }
  return TRUE;
}
