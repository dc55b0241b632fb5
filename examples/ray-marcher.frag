#version 300 es
// Flat-topped mountains above a sea of cloud, found by marching rays through a distance field.
precision highp float;
precision highp int;

uniform vec2 resolution;
uniform float time;
uniform vec3 sunDirection; // = 0.7, 0.35, 0.3
uniform float haze; // = 0.035

out vec4 fragColor;

const int MAX_STEPS = 120;
const float FAR = 60.0;
const float SPACING = 9.0;

float hash(vec2 cell) {
  uvec2 bits = uvec2(ivec2(cell) + 4096) * uvec2(1597334677u, 3812015801u);
  return float((bits.x ^ bits.y) * 1597334677u >> 8) / 16777216.0;
}

// The distance to the nearest mountain. One stands in each cell of a grid.
float rock(vec3 p) {
  vec2 cell = floor(p.xz / SPACING);
  vec2 local = mod(p.xz, SPACING) - 0.5 * SPACING;
  float seed = hash(cell);
  float angle = atan(local.y, local.x);
  float radius = 1.3 + seed + 0.25 * sin(3.0 * angle + 20.0 * seed) + 0.05 * sin(17.0 * angle + p.y);
  float skirt = 0.9 - 0.9 * smoothstep(-0.5, 1.2, p.y);
  vec2 outside = vec2(length(local) - radius - skirt, p.y - 1.6 - 1.4 * seed);
  return 0.6 * (min(max(outside.x, outside.y), 0.0) + length(max(outside, 0.0)) - 0.06);
}

float cloudTop(vec2 p) {
  return 0.12 * sin(0.9 * p.x + 0.3 * time) * sin(1.1 * p.y) + 0.05 * sin(2.3 * p.x + 1.9 * p.y - 0.4 * time);
}

float scene(vec3 p) {
  return min(rock(p), p.y - cloudTop(p.xz));
}

vec3 normalAt(vec3 p) {
  const vec2 e = vec2(0.01, 0.0);
  return normalize(vec3(scene(p + e.xyy), scene(p + e.yxy), scene(p + e.yyx)) - scene(p));
}

bool march(vec3 origin, vec3 direction, out float travelled) {
  travelled = 0.0;
  for (int i = 0; i < MAX_STEPS; i++) {
    float gap = scene(origin + travelled * direction);
    if (gap < 0.002 * travelled) return true;
    travelled += gap;
    if (travelled > FAR) break;
  }
  return false;
}

float softShadow(vec3 origin, vec3 toSun) {
  float light = 1.0;
  for (float t = 0.3; t < 9.0; t += 0.35) light = min(light, 12.0 * rock(origin + t * toSun) / t);
  return max(light, 0.0);
}

vec3 sky(vec3 direction, vec3 toSun) {
  vec3 gradient = mix(vec3(0.95, 0.72, 0.55), vec3(0.2, 0.38, 0.7), sqrt(max(direction.y, 0.0)));
  return gradient + vec3(1.0, 0.7, 0.4) * pow(max(dot(direction, toSun), 0.0), 48.0);
}

void main() {
  vec2 screen = (2.0 * gl_FragCoord.xy - resolution) / resolution.y;
  vec3 eye = vec3(0.4 * sin(0.2 * time), 3.6, 0.8 * time);
  vec3 direction = normalize(vec3(screen.x, screen.y - 0.3, 1.7));
  vec3 toSun = normalize(sunDirection);
  vec3 color = sky(direction, toSun);

  float travelled;
  if (march(eye, direction, travelled)) {
    vec3 p = eye + travelled * direction;
    vec3 normal = normalAt(p);
    vec3 cliff = vec3(0.42, 0.25, 0.17) * (0.85 + 0.15 * sin(14.0 * p.y));
    vec3 ground = mix(cliff, vec3(0.1, 0.24, 0.07), smoothstep(0.5, 0.8, normal.y));
    vec3 albedo = mix(vec3(0.9), ground, smoothstep(0.05, 0.6, p.y - cloudTop(p.xz)));
    float sun = max(dot(normal, toSun), 0.0) * softShadow(p, toSun);
    vec3 lit = albedo * (vec3(1.7, 1.25, 0.85) * sun + vec3(0.25, 0.32, 0.5) * (0.7 + 0.3 * normal.y));
    color = mix(color, lit, exp(-haze * travelled) * (1.0 - smoothstep(0.5 * FAR, FAR, travelled)));
  }
  fragColor = vec4(pow(color, vec3(1.0 / 2.2)), 1.0);
}
