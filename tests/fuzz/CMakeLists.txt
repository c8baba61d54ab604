# libFuzzer targets for the scene and model readers. They need clang; docs/scene-format.md shows how to run them.

foreach(layer orrery_assets orrery_scene)
  target_compile_options(${layer} PRIVATE -fsanitize=fuzzer-no-link)
  target_link_options(${layer} INTERFACE -fsanitize=fuzzer-no-link)
endforeach()

foreach(name model scene)
  add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
  target_include_directories(${name}_fuzzer PRIVATE ..)
  target_compile_definitions(${name}_fuzzer PRIVATE ORRERY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name}_fuzzer PRIVATE orrery_world)
  target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
endforeach()
