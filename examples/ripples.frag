// Rings of waves on a shallow pool, which bend the view of its tiled floor.
precision mediump float;

#define SOURCES 5

varying vec2 surface;

uniform float time;
uniform vec3 waterColor; // = 0.1, 0.55, 0.65
uniform float depth; // = 0.3

// The slope of the waves that spread from one point.
vec2 slopeFrom(vec2 source) {
  vec2 away = surface - source;
  float reach = length(away) + 0.001;
  return away / reach * 0.2 * cos(24.0 * reach - 3.0 * time) * exp(-1.8 * reach);
}

vec3 tiles(vec2 p) {
  vec2 inTile = abs(fract(p * 3.0) - 0.5);
  float grout = smoothstep(0.44, 0.48, max(inTile.x, inTile.y));
  float checker = mod(floor(p.x * 3.0) + floor(p.y * 3.0), 2.0);
  return mix(vec3(0.8 + 0.2 * checker), vec3(0.45), grout);
}

void main() {
  vec2 slope = vec2(0.0);
  for (int i = 0; i < SOURCES; i++) {
    float angle = 2.4 * float(i) + 0.1 * time;
    slope += slopeFrom((0.3 + 0.17 * float(i)) * vec2(cos(angle), sin(angle)));
  }
  vec3 normal = normalize(vec3(-slope, 1.0));
  vec3 bent = refract(vec3(0.0, 0.0, -1.0), normal, 0.75);
  float glint = pow(max(dot(normal, normalize(vec3(0.2, 0.25, 1.0))), 0.0), 120.0);
  gl_FragColor = vec4(tiles(surface + depth * bent.xy) * waterColor * (1.2 + slope.y) + 0.6 * glint, 1.0);
}
