# What `cmake --install` and CPack put where. The components are `program`, `data` and `library`.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# The program looks for this folder above itself, so a prefix can be moved.
set(resources share/inward/res)
install(DIRECTORY res/ DESTINATION ${resources} COMPONENT data)
install(FILES README.md CHANGELOG.md CREDITS.md LICENSE DESTINATION share/doc/inward COMPONENT data)
install(DIRECTORY docs examples DESTINATION share/doc/inward COMPONENT data)

if(NOT INWARD_HEADLESS)
  install(TARGETS inward inward_bench COMPONENT program)
  install(FILES packaging/inward.desktop DESTINATION share/applications COMPONENT program)
  install(FILES packaging/inward.svg DESTINATION share/icons/hicolor/scalable/apps COMPONENT program)
  install(FILES packaging/inward.6 DESTINATION share/man/man6 COMPONENT program)
endif()

# One archive of all that `Engine` rests on. Its users need those libraries, but not their headers.
set(objects core content generation changes world tree sim game)
list(TRANSFORM objects REPLACE ".+" "$<TARGET_OBJECTS:inward_\\0>")
add_library(inward_library STATIC ${objects})
set_target_properties(inward_library PROPERTIES OUTPUT_NAME inward EXPORT_NAME Inward
                                                LINKER_LANGUAGE CXX)
target_compile_features(inward_library INTERFACE cxx_std_20)
target_compile_definitions(inward_library INTERFACE
  $<INSTALL_INTERFACE:INWARD_RESOURCES="$<INSTALL_PREFIX>/${resources}">)
target_link_libraries(inward_library INTERFACE
  ${highway_LIBRARIES} ${luajit_LIBRARIES} ${lz4_LIBRARIES} ${sqlite_LIBRARIES} ${toml_LIBRARIES}
  ${assimp_LIBRARIES} ${stb_LIBRARIES} ${tiff_LIBRARIES} ${xxhash_LIBRARIES} png ${zlib_LIBRARIES} -pthread)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Inward)
write_basic_package_version_file(InwardConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS inward_library EXPORT Inward COMPONENT library
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/inward/engine DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/inward
        COMPONENT library)
install(EXPORT Inward FILE InwardConfig.cmake NAMESPACE Inward:: DESTINATION ${package_folder}
        COMPONENT library)
install(FILES ${PROJECT_BINARY_DIR}/InwardConfigVersion.cmake DESTINATION ${package_folder}
        COMPONENT library)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME inward)
set(CPACK_PACKAGE_CONTACT "The Inward authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_COMPONENT_PROGRAM_GROUP game)
set(CPACK_COMPONENT_DATA_GROUP game)

set(CPACK_DEBIAN_GAME_PACKAGE_NAME inward)
set(CPACK_DEBIAN_GAME_PACKAGE_SECTION games)
set(CPACK_DEBIAN_GAME_DESCRIPTION "Shrink into any block, build there, and grow back, without end.")
set(CPACK_DEBIAN_GAME_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_GAME_PACKAGE_DEPENDS fonts-dejavu-core)
set(CPACK_DEBIAN_GAME_PACKAGE_RECOMMENDS "ffmpeg, libegl-mesa0, libgl1-mesa-dri, libglx-mesa0")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libinward-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The engine as a C++ library, with no window.")
string(JOIN ", " CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS "inward (= ${PROJECT_VERSION})" libhwy-dev
       liblz4-dev libluajit-5.1-dev libpng-dev libsqlite3-dev libtomlplusplus-dev libxxhash-dev
       libassimp-dev libstb-dev libtiff-dev zlib1g-dev)
include(CPack)
