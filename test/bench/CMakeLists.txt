# `inward bench` runs this program, which lies beside it and shares its command line.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(inward_bench ${sources})
target_include_directories(inward_bench PRIVATE .. ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(inward_bench PRIVATE inward_app)
set_target_properties(inward_bench PROPERTIES OUTPUT_NAME inward-bench
                                              RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
