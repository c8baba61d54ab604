# The program itself.

add_executable(orrery src/app/main.cpp)
target_link_libraries(orrery PRIVATE orrery_app)

set_source_files_properties(src/app/bundle.cpp PROPERTIES COMPILE_DEFINITIONS ORRERY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_source_files_properties(src/app/cli/command_line.cpp PROPERTIES COMPILE_DEFINITIONS ORRERY_VERSION="${PROJECT_VERSION}")

if(TARGET Fontconfig::Fontconfig)
  target_link_libraries(orrery_app PRIVATE Fontconfig::Fontconfig)
endif()

if(TARGET OpenGL::EGL)
  target_link_libraries(orrery_app PRIVATE OpenGL::EGL)
  set_source_files_properties(src/app/headless_context.cpp PROPERTIES COMPILE_DEFINITIONS ORRERY_HAS_EGL)
endif()
