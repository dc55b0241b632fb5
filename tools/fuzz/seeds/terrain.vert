#version 450
layout(location = 0) in vec4 position;
out Vertex { vec3 normal; flat int material; } vertex;

void main() {
  vertex.normal = normalize(position.xyz);
  vertex.material = gl_VertexID ^ gl_InstanceID;
  gl_Position = position;
}
