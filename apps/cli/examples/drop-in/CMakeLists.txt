cmake_minimum_required(VERSION 3.21)
project(shaders LANGUAGES NONE)

find_program(GLSLC tepui-glslc REQUIRED) # was glslc

foreach(shader quad.vert tint.frag)
  set(source ${CMAKE_CURRENT_SOURCE_DIR}/shaders/${shader})
  add_custom_command(
    OUTPUT ${shader}.spv
    COMMAND ${GLSLC} --target-env=vulkan1.2 -O -MD -MF ${shader}.d -o ${shader}.spv ${source}
    DEPENDS ${source}
    DEPFILE ${shader}.d)
  list(APPEND modules ${shader}.spv)
endforeach()
add_custom_target(shaders ALL DEPENDS ${modules})
