#version 460
#extension GL_EXT_ray_tracing : require
layout(location = 1) rayPayloadInEXT bool isLit;

void main() {
  isLit = gl_IncomingRayFlagsEXT != 0u;
}
