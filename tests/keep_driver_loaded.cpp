// Mesa holds a few allocations in globals, which LeakSanitizer takes for leaks once the driver has been unloaded.
// Keeping it loaded leaves them reachable, so nothing needs suppressing and every real leak is still reported.
extern "C" int dlclose(void* /*library*/) { return 0; }

// Clang 14 guesses the bounds of a loaded library's thread-local storage, and crashes at exit when it guesses wrongly.
// That storage is still searched, as memory of the dynamic linker's.
extern "C" const char* __asan_default_options() { return "intercept_tls_get_addr=0"; }
