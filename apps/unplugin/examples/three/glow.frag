#include <common>
#include "rim.glsl"

uniform vec3 body;
varying vec3 viewNormal;

void main() {
  gl_FragColor = vec4(mix(body, vec3(1.0), rim(normalize(viewNormal))), 1.0);
  #include <colorspace_fragment>
}
