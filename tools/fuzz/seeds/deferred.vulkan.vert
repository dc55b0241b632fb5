#version 450
layout(push_constant) uniform Push { mat4 transform; } push;
layout(location = 0) out vec2 uv;

void main() {
  uv = vec2(gl_VertexIndex & 2, gl_InstanceIndex);
  gl_Position = push.transform * vec4(uv, 0, 1);
}
