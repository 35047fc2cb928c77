add_executable(inward_mutation main.cpp)
target_include_directories(inward_mutation PRIVATE ..)
target_link_libraries(inward_mutation PRIVATE inward_tools)
