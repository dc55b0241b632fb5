#define TURN(a) mat2(cos(a), -sin(a), sin(a), cos(a))
void mainImage(out vec4 color, in vec2 at) {
  vec2 uv = TURN(iTime) * (at - iMouse.xy) / iResolution.y;
  color = texture(iChannel0, uv) + texture(iChannel1, vec3(uv, float(iFrame)));
}
