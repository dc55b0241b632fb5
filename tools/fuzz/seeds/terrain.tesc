#version 450
layout(vertices = 3) out;
in Vertex { vec3 normal; flat int material; } vertices[];
out vec3 normals[];
patch out float height;

void main() {
  normals[gl_InvocationID] = vertices[gl_InvocationID].normal;
  gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
  barrier();
  height = normals[0].y * vertices[1].material;
  gl_TessLevelOuter = float[4](1, 2, 3, 4);
  gl_TessLevelInner[0] = gl_PatchVerticesIn;
}
