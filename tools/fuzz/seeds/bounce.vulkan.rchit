#version 460
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(binding = 1) uniform sampler2D maps[];
layout(location = 0) rayPayloadInEXT vec4 hit;
layout(location = 1) rayPayloadEXT bool isLit;
hitAttributeEXT vec2 weights;

void main() {
  vec3 at = gl_WorldRayOriginEXT + gl_HitTEXT * gl_WorldRayDirectionEXT;
  isLit = false;
  traceRayEXT(scene, gl_RayFlagsOpaqueEXT, 255u, 0u, 0u, 0u, at, 0.1, vec3(0, 1, 0), 9.0, 1);
  hit = isLit ? texture(maps[nonuniformEXT(gl_InstanceCustomIndexEXT)], weights) : vec4(0);
}
