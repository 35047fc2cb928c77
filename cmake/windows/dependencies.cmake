# sysroot.sh builds all of these but Windows' own, and zlib.
if(NOT EXISTS "${INWARD_SYSROOT}/recipe")
  message(FATAL_ERROR "The libraries for Windows are not built. Run: cmake/windows/sysroot.sh")
endif()
include_directories(SYSTEM "${INWARD_SYSROOT}/include")
link_directories("${INWARD_SYSROOT}/lib")
add_compile_definitions(GLEW_STATIC GLEW_NO_GLU SFML_STATIC)

# Each program needs the manifest, which makes its text UTF-8.
enable_language(RC)
add_library(inward_manifest OBJECT packaging/windows/inward.rc)
set_target_properties(inward_manifest PROPERTIES UNITY_BUILD OFF)
find_program(rsvg rsvg-convert REQUIRED)
find_program(icotool icotool REQUIRED)
execute_process(COMMAND ${rsvg} -w 64 -h 64 -o icon.png ${PROJECT_SOURCE_DIR}/packaging/inward.svg
                WORKING_DIRECTORY ${PROJECT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${icotool} --create -o inward.ico icon.png
                WORKING_DIRECTORY ${PROJECT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
target_include_directories(inward_manifest PRIVATE ${PROJECT_BINARY_DIR} packaging/windows)

group_libraries(core xxhash psapi ws2_32 inward_manifest $<TARGET_OBJECTS:inward_manifest>)
# See src/systems/windows/core/narrow_paths.cpp.
target_link_options(with::core INTERFACE LINKER:--wrap=_ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
group_libraries(content assimp stb tiff png z)
group_libraries(generation hwy luajit)
group_libraries(sqlite sqlite3)
group_libraries(lz4 lz4)
group_libraries(render glew sfml-window-s sfml-system-s opengl32 winmm)
group_libraries(client imgui imm32 xinput9_1_0)
group_libraries(app)
# Boost.Test works as headers too.
group_libraries(tests)
