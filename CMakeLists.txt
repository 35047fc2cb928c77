cmake_minimum_required(VERSION 3.24)
project(Inward VERSION 0.2.0 LANGUAGES CXX
        DESCRIPTION "A block game in which every block is a world of smaller blocks")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

option(INWARD_HEADLESS "Build only the modules that need no window, and their tests" OFF)
option(INWARD_FUZZ "Link the fuzzers with libFuzzer; the preset `fuzz` has the flags" OFF)

string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
include(cmake/module.cmake)
include(cmake/${system}/dependencies.cmake)

# A fused multiply-add rounds differently, and would move the ground under a save.
add_compile_options(-ffp-contract=off)
# Nothing reads errno or traps after maths. Saying so lets loops vectorise, and changes no result.
add_compile_options(-fno-math-errno -fno-trapping-math)
# Boost 1.74's flat maps pun types, and GCC then drops their stores.
add_compile_options(-fno-strict-aliasing)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough)

# A module may include only itself and what it USES, directly or not. cmake/SYSTEM/dependencies.cmake
# says what each of these libraries is.
inward_module(core       LIBRARIES with::core)
inward_module(content    USES core LIBRARIES with::content)
inward_module(generation USES content LIBRARIES with::generation)
inward_module(changes    USES content LIBRARIES with::sqlite with::lz4)
inward_module(world      USES generation changes)
inward_module(tree       USES world LIBRARIES with::lz4)
inward_module(sim        USES world)
inward_module(game       USES tree sim)
inward_module(tools      USES game)

# The library's public face belongs to `game`.
offer_headers(inward_game engine)

# Highway includes this file again for each instruction set.
target_include_directories(inward_generation PRIVATE src)
set_source_files_properties(src/generation/native_algorithms.cpp src/generation/noise/octave.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# On Windows, Asio brings macros that would spoil the files after it.
set_source_files_properties(src/tree/jobs.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(INWARD_HEADLESS)
  inward_module(render USES tree ONLY mesh)
  inward_module(client USES game ONLY settings)
else()
  inward_module(render USES tree LIBRARIES with::render)
  inward_module(client USES game render LIBRARIES with::client)
  inward_module(app    USES client tools LIBRARIES with::app)

  add_executable(inward src/main.cpp)
  target_link_libraries(inward PRIVATE inward_app)
  add_subdirectory(test/bench)
endif()

if(system STREQUAL linux)
  include(cmake/linux/install.cmake)
endif()

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(test)
endif()
