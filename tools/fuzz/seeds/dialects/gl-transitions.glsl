uniform float softness; // = 0.5
vec4 transition(vec2 uv) {
  return mix(getFromColor(uv), getToColor(uv), smoothstep(-softness, softness, progress * ratio - uv.x));
}
