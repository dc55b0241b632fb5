#version 450
// The build compiles this folder once, so that the command's saved bytecode covers what everyday shaders need.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in ivec4 joints;
layout(set = 0, binding = 0) uniform Camera { mat4 projection; mat4 view; mat4 bones[16]; } camera;
layout(push_constant) uniform Object { mat4 model; float scale; } object;
layout(location = 0) out vec3 worldPosition;
layout(location = 1) out vec3 worldNormal;
layout(location = 2) out vec2 texCoord;
layout(location = 3) flat out int instance;
out gl_PerVertex { vec4 gl_Position; };

const mat2 TURN = mat2(0.0, 1.0, -1.0, 0.0);

void main() {
  mat4 model = object.model * camera.bones[joints.x];
  vec4 world = model * vec4(position * object.scale, 1.0);
  worldPosition = world.xyz / world.w;
  worldNormal = transpose(inverse(mat3(model))) * normal;
  texCoord = TURN * uv + vec2(gl_VertexIndex & 1, (gl_VertexIndex << 1) & 2);
  instance = gl_InstanceIndex;
  gl_Position = camera.projection * camera.view * world;
}
