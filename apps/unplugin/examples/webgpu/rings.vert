#version 300 es
out vec2 point;

// One triangle that covers the canvas.
void main() {
  point = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
  gl_Position = vec4(point, 0.0, 1.0);
}
