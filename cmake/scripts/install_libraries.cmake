# Copies the shared libraries that `executable` needs into lib/orrery/. Run by `cmake --install` on Linux.

# The graphics driver, the window system and the C and C++ runtimes stay the machine's own: its driver is built on them.
# So does fontconfig, which must understand the machine's font settings.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${executable}" RESOLVED_DEPENDENCIES_VAR libraries
     PRE_EXCLUDE_REGEXES "^ld-" "^lib(c|m|dl|rt|pthread|gcc_s|stdc\\+\\+|GL|GLX|EGL|OpenGL)\\.so"
                         "^lib(X|xcb|wayland|fontconfig)")

foreach(library IN LISTS libraries)
  # The file itself under the name that the program asks for, since links do not survive every unzip.
  cmake_path(GET library FILENAME name)
  file(REAL_PATH "${library}" file)
  file(INSTALL DESTINATION "${CMAKE_INSTALL_PREFIX}/lib/orrery" TYPE FILE RENAME "${name}" FILES "${file}")
endforeach()
