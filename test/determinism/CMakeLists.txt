add_executable(inward_fingerprint fingerprint.cpp)
target_include_directories(inward_fingerprint PRIVATE ..)
target_link_libraries(inward_fingerprint PRIVATE inward_render inward_tools)

# One way to run it in every build, through the emulator if there is one.
list(TRANSFORM CMAKE_CROSSCOMPILING_EMULATOR REPLACE ".+" "'\\0'" OUTPUT_VARIABLE emulator)
list(JOIN emulator " " emulator)
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/fingerprint.sh
     CONTENT "exec ${emulator} '$<TARGET_FILE:inward_fingerprint>' \"$@\"\n")
