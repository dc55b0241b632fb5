attribute vec3 position;
uniform mat4 bones[4];
uniform int bone;
varying mediump vec2 uv;
varying lowp mat3 frame;
invariant gl_Position;

void main() {
  uv = position.xy * 0.5 + 0.5;
  frame = mat3(bones[bone]);
  gl_PointSize = 2.0;
  gl_Position = bones[bone] * vec4(position, 1.0);
}
