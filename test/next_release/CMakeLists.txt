# Inward as a later release might be, for the tests of versions.
add_executable(inward_next algorithms.cpp ${PROJECT_SOURCE_DIR}/src/main.cpp)
target_link_libraries(inward_next PRIVATE inward_app)
set_target_properties(inward_next PROPERTIES OUTPUT_NAME inward-next UNITY_BUILD OFF
                                             RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
