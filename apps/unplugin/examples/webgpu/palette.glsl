#pragma once

const vec3 CREST = vec3(1.0, 0.6, 0.2);
const vec3 TROUGH = vec3(0.0, 0.1, 0.3);

vec3 palette(float height) {
  return mix(TROUGH, CREST, height);
}
