# Finds the libraries that Orrery is built on, whether they come from Debian, vcpkg or conda-forge.

# libGL is on every Linux desktop; libOpenGL, which CMake would prefer, is not.
set(OpenGL_GL_PREFERENCE LEGACY)
find_package(OpenGL REQUIRED OPTIONAL_COMPONENTS EGL)
find_package(Threads REQUIRED)
find_package(GLEW REQUIRED)
find_package(glfw3 3.3 REQUIRED)
find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(tinyobjloader REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
if(NOT WIN32 AND NOT APPLE)
  find_package(Fontconfig REQUIRED)
endif()

# Debian describes Dear ImGui and stb to pkg-config only.
find_package(PkgConfig QUIET)

find_package(imgui CONFIG QUIET)
if(imgui_FOUND)
  add_library(orrery::imgui ALIAS imgui::imgui)
else()
  pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
  add_library(orrery::imgui ALIAS PkgConfig::imgui)
endif()

pkg_check_modules(stb QUIET IMPORTED_TARGET stb)
if(stb_FOUND)
  add_library(orrery::stb ALIAS PkgConfig::stb)
else()
  # Elsewhere stb is headers alone, which compile themselves when asked to.
  find_path(Stb_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
  file(CONFIGURE OUTPUT stb.cpp CONTENT "#include <stb_image.h>\n#include <stb_image_write.h>\n")
  add_library(orrery_stb STATIC ${PROJECT_BINARY_DIR}/stb.cpp)
  target_compile_definitions(orrery_stb PRIVATE STB_IMAGE_IMPLEMENTATION STB_IMAGE_WRITE_IMPLEMENTATION)
  target_compile_options(orrery_stb PRIVATE -w)
  target_include_directories(orrery_stb SYSTEM PUBLIC ${Stb_INCLUDE_DIR})
  add_library(orrery::stb ALIAS orrery_stb)
endif()
