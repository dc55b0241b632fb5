#version 450
layout(triangles, fractional_odd_spacing, cw) in;
in vec3 normals[];
patch in float height;
layout(location = 1) out vec3 normal;

void main() {
  normal = mat3(normals[0], normals[1], normals[2]) * gl_TessCoord;
  gl_Position = gl_in[0].gl_Position + vec4(dvec4(height) * 0.1lf);
}
