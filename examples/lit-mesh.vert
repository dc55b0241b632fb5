#version 300 es
// A textured mesh under a warm key light and a cool sky. See lit-mesh.frag.

in vec3 position;
in vec3 normal;
in vec2 uv;

uniform mat4 model;
uniform mat4 viewProjection;
uniform mat3 normalMatrix;

out vec3 worldPosition;
out vec3 worldNormal;
out vec2 texCoord;

void main() {
  vec4 world = model * vec4(position, 1.0);
  worldPosition = world.xyz;
  worldNormal = normalMatrix * normal;
  texCoord = uv;
  gl_Position = viewProjection * world;
}
