// Assimp 5.2 loses some tokens and an open stream when it gives up on a broken file. Only what it asked for is excused.
extern "C" const char* __lsan_default_suppressions() { return "leak:libassimp.so\n"; }
extern "C" const char* __lsan_default_options() { return "print_suppressions=0"; }
