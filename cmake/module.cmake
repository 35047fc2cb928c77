# inward_module(NAME [USES module...] [LIBRARIES target...])
#
# Makes the library inward_NAME from src/NAME. The module sees include/ through a folder of links
# to its own headers and those of the modules it uses, so an include against the order of the
# modules does not compile.
function(inward_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "USES;LIBRARIES")
  file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.cpp")
  add_library(inward_${name} STATIC ${sources})

  set(view "${PROJECT_BINARY_DIR}/include/${name}")
  file(MAKE_DIRECTORY "${view}/inward")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/include/inward/${name}" "${view}/inward/${name}" SYMBOLIC)
  target_include_directories(inward_${name} PUBLIC "${view}")

  list(TRANSFORM module_USES PREPEND inward_)
  target_link_libraries(inward_${name} PUBLIC ${module_USES} ${module_LIBRARIES})
endfunction()
