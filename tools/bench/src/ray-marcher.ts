/** A ball that melts into a box, over a floor, with a soft shadow. With `rounds` at 0 it does next to nothing. */
export const RAY_MARCHER = `#version 300 es
precision highp float;
uniform vec2 size;
uniform int rounds;
out vec4 color;

float box(vec3 p, vec3 reach) {
  vec3 q = abs(p) - reach;
  return length(max(q, 0.0)) + min(max(q.x, max(q.y, q.z)), 0.0);
}

float melt(float a, float b) {
  float h = clamp(0.5 + 1.5 * (b - a), 0.0, 1.0);
  return mix(b, a, h) - h * (1.0 - h) / 3.0;
}

float scene(vec3 p) {
  return min(p.y + 0.6, melt(length(p - vec3(0.5, 0.3, 0.0)) - 0.5, box(p + vec3(0.4, 0.1, 0.0), vec3(0.45)) - 0.05));
}

void main() {
  color = vec4(0.5, 0.7, 0.9, 1.0);
  if (rounds == 0) return;
  vec3 eye = vec3(0.0, 0.6, 2.5), ray = normalize(vec3((2.0 * gl_FragCoord.xy - size) / size.y - vec2(0.0, 0.4), -1.8));
  float t = 0.0;
  for (int i = 0; i < rounds && t < 12.0; i++) {
    float gap = scene(eye + t * ray);
    if (gap < 0.001) break;
    t += gap;
  }
  if (t >= 12.0) return;
  vec3 p = eye + t * ray, sun = normalize(vec3(0.6, 0.7, 0.4));
  vec2 e = vec2(0.005, 0.0);
  vec3 normal = normalize(vec3(scene(p + e.xyy), scene(p + e.yxy), scene(p + e.yyx)) - scene(p));
  float light = 1.0;
  for (int i = 1; i <= rounds / 4; i++) light = min(light, 6.0 * scene(p + 0.1 * float(i) * sun) / (0.1 * float(i)));
  color.rgb = vec3(0.9, 0.7, 0.5) * (0.2 + max(dot(normal, sun), 0.0) * max(light, 0.0));
}`;
