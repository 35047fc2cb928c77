add_subdirectory(determinism)
add_subdirectory(fuzz)
add_subdirectory(mutation)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
list(FILTER sources EXCLUDE REGEX "/test/systems/")
file(GLOB of_the_system CONFIGURE_DEPENDS systems/${system}/*.cpp)
list(APPEND sources ${of_the_system})
if(INWARD_HEADLESS)
  list(FILTER sources EXCLUDE REGEX "/test/(client/audio|render)/[^/]+$")
endif()
add_executable(inward_tests main.cpp ${sources})
unite_by_folder(inward_tests ${sources})
target_include_directories(inward_tests PRIVATE .)
target_link_libraries(inward_tests PRIVATE inward_client inward_render inward_tools with::tests)

if(CMAKE_CROSSCOMPILING_EMULATOR)
  set(timeout_seconds 3600)
else()
  set(timeout_seconds 900)
endif()

# These are the slowest, so only `ctest -C slow` has them.
set(slow_cases
    chairs_are_imported_recoloured_seated_copied_shrunk_saved_and_entered
    command_reproduces_a_difference_at_depth_10000
    default_record_misses_no_change_to_a_guest_or_a_generator
    dive_pops_with_blending_off
    each_releases_own_packs_still_give_its_chunks
    edits_moves_and_light_in_a_turned_subtree_are_those_of_an_unturned_one
    interiors_match_the_reference
    light_after_random_edits_and_loads_equals_light_from_scratch
    nothing_pops_in_a_dive_of_twenty_levels
    pack_author_finds_reproduces_and_accepts_an_edit
    rare_failure_of_a_script_is_never_recorded_as_the_truth
    record_covers_every_type_and_varied_ground_to_depth_10000
    two_films_are_made_by_the_button_and_the_game_goes_on
    verify_blames_a_changed_generator
    water_and_glass_match_the_reference_from_both_sides)

# Each case is a test of its own, named folder/case.
function(add_cases file pattern)
  cmake_path(GET file PARENT_PATH folder)
  cmake_path(RELATIVE_PATH folder)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(STRINGS ${file} lines REGEX ${pattern})
  foreach(line IN LISTS lines)
    string(REGEX MATCH ${pattern} matched "${line}")
    string(REPLACE "CASE" ${CMAKE_MATCH_1} command "${ARGN}")
    set(name ${folder}/${CMAKE_MATCH_1})
    if(CMAKE_MATCH_1 IN_LIST slow_cases)
      add_test(NAME ${name} COMMAND ${command} CONFIGURATIONS slow)
      set_tests_properties(${name} PROPERTIES LABELS slow)
    else()
      add_test(NAME ${name} COMMAND ${command})
    endif()
    set_tests_properties(${name} PROPERTIES TIMEOUT ${timeout_seconds})
  endforeach()
endfunction()

foreach(source IN LISTS sources)
  add_cases(${source} "^BOOST_[A-Z]+_TEST_CASE\\(([a-z0-9_]+)" inward_tests --run_test=*/CASE)
endforeach()

if(NOT INWARD_HEADLESS)
  add_subdirectory(next_release)
  file(GLOB scripts CONFIGURE_DEPENDS app/*_test.sh)
  foreach(script IN LISTS scripts)
    add_cases(${script} "^test_([a-z0-9_]+)\\(\\)" bash ${script} $<TARGET_FILE:inward> CASE)
  endforeach()
endif()
