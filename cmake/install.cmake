# `cmake --install` and CPack: the program in bin/, its libraries in lib/orrery/ and its assets in share/orrery/.

install(TARGETS orrery RUNTIME DESTINATION bin COMPONENT program)
install(DIRECTORY ${ORRERY_ASSET_FOLDERS} DESTINATION share/orrery COMPONENT assets)
install(FILES LICENSE DESTINATION share/orrery COMPONENT assets)

# Windows and macOS link vcpkg's libraries statically. Linux takes the shared ones along.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set_target_properties(orrery PROPERTIES
    INSTALL_RPATH $ORIGIN/../lib/orrery INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
  install(CODE "set(executable [[$<TARGET_FILE:orrery>]])" COMPONENT program)
  install(SCRIPT cmake/scripts/install_libraries.cmake COMPONENT program)
elseif(MINGW)
  target_link_options(orrery PRIVATE -static)
endif()

# The libraries' licenses ask that their notices travel with a compiled copy.
if(VCPKG_TOOLCHAIN)
  file(GLOB notices ${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/share/*/copyright)
else()
  set(notices assimp cli11 deflate draco fmt glew glfw3 glm imgui jbig jpeg62-turbo lerc lzma meshoptimizer minizip png
              pugixml stb tiff tinyobjloader tomlplusplus webp zstd)
  list(TRANSFORM notices REPLACE ".+" "/usr/share/doc/lib\\0-dev/copyright")
  list(APPEND notices /usr/share/doc/nlohmann-json3-dev/copyright /usr/share/doc/zlib1g-dev/copyright)
endif()
foreach(notice IN LISTS notices)
  string(REGEX REPLACE ".*/(.+)/copyright" "\\1.txt" name "${notice}")
  install(FILES ${notice} DESTINATION lib/orrery/licenses RENAME ${name} COMPONENT program OPTIONAL)
endforeach()

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_NAME orrery)
include(CPack)
