#version 450
layout(triangles, invocations = 2) in;
layout(triangle_strip, max_vertices = 3) out;
layout(location = 1) in vec3 normal[];
noperspective out vec3 facing;

void main() {
  int i = 0;
  do {
    facing = normal[i];
    gl_Layer = gl_InvocationID;
    gl_ClipDistance[1] = facing.z;
    gl_Position = gl_in[i].gl_Position;
    EmitVertex();
  } while (++i < gl_in.length());
  EndPrimitive();
}
