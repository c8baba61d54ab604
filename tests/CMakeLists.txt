find_package(GTest REQUIRED)

add_custom_target(orrery_tests)

add_library(test_headers OBJECT ${PROJECT_BINARY_DIR}/headers.cpp)
target_link_libraries(test_headers PRIVATE glm::glm fmt::fmt GTest::gmock)
target_precompile_headers(test_headers PRIVATE <precompiled.hpp> <gmock/gmock.h>)

# One test program for each folder here. Those that need no OpenGL context link no OpenGL.
function(orrery_tests name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(${name}_tests ${sources})
  target_include_directories(${name}_tests PRIVATE .)
  target_compile_definitions(${name}_tests PRIVATE ORRERY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name}_tests PRIVATE GTest::gmock_main ${ARGN})
  target_precompile_headers(${name}_tests REUSE_FROM test_headers)
  add_dependencies(orrery_tests ${name}_tests)
  add_test(NAME ${name} COMMAND ${name}_tests)
endfunction()

orrery_tests(assets orrery_assets)
orrery_tests(scene orrery_world)
orrery_tests(world orrery_world)
orrery_tests(game orrery_world)
target_sources(game_tests PRIVATE world/support.cpp world/models.cpp)
orrery_tests(baked orrery_assets)
orrery_tests(render orrery_app)
orrery_tests(app orrery_app nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
orrery_tests(handin orrery_handin tomlplusplus::tomlplusplus)
set_tests_properties(render app handin PROPERTIES LABELS opengl)
if(NOT ORRERY_SANITIZE)
  # Under another name llvmpipe gets what a GPU would: none of the workarounds. Only its anisotropic filter,
  # which crashes, is hidden.
  add_test(NAME render-high COMMAND render_tests)
  set(as_on_a_gpu ORRERY_TEST_QUALITY=high force_gl_renderer=plain
                  MESA_EXTENSION_OVERRIDE=-GL_EXT_texture_filter_anisotropic)
  set_tests_properties(render-high PROPERTIES LABELS opengl ENVIRONMENT "${as_on_a_gpu}")
endif()
add_dependencies(app_tests orrery)
target_compile_definitions(app_tests PRIVATE ORRERY_PROGRAM="$<TARGET_FILE:orrery>")

if(ORRERY_SANITIZE)
  foreach(program orrery app_tests render_tests handin_tests)
    target_sources(${program} PRIVATE keep_driver_loaded.cpp)
  endforeach()
  foreach(program orrery app_tests assets_tests)
    target_sources(${program} PRIVATE assimp_leaks.cpp)
  endforeach()
endif()

option(ORRERY_FUZZ "Add the libFuzzer targets, which need clang" OFF)
if(ORRERY_FUZZ)
  add_subdirectory(fuzz)
endif()
