find_package(Boost REQUIRED COMPONENTS unit_test_framework)

# These bring in every module that needs no window.
set(headless_modules inward_engine inward_mesh inward_replay inward_settings inward_verify
                     inward_workshop)

add_subdirectory(determinism)
add_subdirectory(fuzz)
add_subdirectory(mutation)

file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp)
if(INWARD_HEADLESS)
  file(GLOB device_sources audio/*_test.cpp render/*_test.cpp)
  list(REMOVE_ITEM sources ${device_sources})
endif()
add_executable(inward_tests main.cpp ${sources})
target_include_directories(inward_tests PRIVATE .)
target_link_libraries(inward_tests PRIVATE ${headless_modules} Boost::unit_test_framework
                                           $<TARGET_NAME_IF_EXISTS:inward_audio>
                                           $<TARGET_NAME_IF_EXISTS:inward_render>)
set_target_properties(inward_tests PROPERTIES UNITY_BUILD_MODE GROUP)

if(CMAKE_CROSSCOMPILING_EMULATOR)
  set(timeout_seconds 3600)
else()
  set(timeout_seconds 900)
endif()

# Each case is a test of its own, named module/case.
function(add_cases file pattern)
  cmake_path(GET file PARENT_PATH folder)
  cmake_path(GET folder FILENAME module)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(STRINGS ${file} lines REGEX ${pattern})
  foreach(line IN LISTS lines)
    string(REGEX MATCH ${pattern} matched "${line}")
    string(REPLACE "CASE" ${CMAKE_MATCH_1} command "${ARGN}")
    add_test(NAME ${module}/${CMAKE_MATCH_1} COMMAND ${command})
    set_tests_properties(${module}/${CMAKE_MATCH_1} PROPERTIES TIMEOUT ${timeout_seconds})
  endforeach()
endfunction()

foreach(source IN LISTS sources)
  add_cases(${source} "^BOOST_[A-Z]+_TEST_CASE\\(([a-z0-9_]+)" inward_tests --run_test=*/CASE)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME module)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${module})
endforeach()

if(NOT INWARD_HEADLESS)
  file(GLOB scripts CONFIGURE_DEPENDS app/*_test.sh)
  foreach(script IN LISTS scripts)
    add_cases(${script} "^test_([a-z0-9_]+)\\(\\)" bash ${script} $<TARGET_FILE:inward> CASE)
  endforeach()
endif()
