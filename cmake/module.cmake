# Compiles the files of each folder together, so a change rebuilds only its own folder.
function(unite_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# inward_module(NAME [USES module...] [LIBRARIES target...] [ONLY subfolder])
#
# Makes the library inward_NAME from src/NAME, its subfolders and src/systems/SYSTEM/NAME, or from ONLY
# one subfolder. The module sees include/ through a folder of links to its own headers and those of the modules it uses,
# so an include against the order of the modules does not compile.
function(inward_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "ONLY" "USES;LIBRARIES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/${module_ONLY}/*.cpp")
  add_library(inward_${name} STATIC ${sources})
  unite_by_folder(inward_${name} ${sources})
  if(NOT module_ONLY)
    # Each on its own, since a system's macros would spoil the files after it.
    file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/systems/${system}/${name}/*.cpp")
    target_sources(inward_${name} PRIVATE ${sources})
  endif()
  offer_headers(inward_${name} ${name})
  list(TRANSFORM module_USES PREPEND inward_)
  target_link_libraries(inward_${name} PUBLIC ${module_USES} ${module_LIBRARIES})
endfunction()

# Lets a target, and those that use it, include from include/inward/FOLDER.
function(offer_headers target folder)
  set(view "${PROJECT_BINARY_DIR}/include/${folder}")
  file(MAKE_DIRECTORY "${view}/inward")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/include/inward/${folder}" "${view}/inward/${folder}" SYMBOLIC)
  target_include_directories(${target} PUBLIC "${view}")
endfunction()

# Names some libraries together, as with::NAME.
function(group_libraries name)
  add_library(with::${name} INTERFACE IMPORTED)
  target_link_libraries(with::${name} INTERFACE ${ARGN})
endfunction()
