/** What is opened in VS Code. Each file but the vertex shader and the include has one error. */
export const PROJECT: Readonly<Record<string, string>> = {
  'wave.vert': `#version 300 es
uniform mat4 modelViewProjection;
in vec4 position;
out vec2 uv;
out vec3 normal;

void main() {
    uv = position.xy;
    normal = position.xyz;
    gl_Position = modelViewProjection * position;
}
`,
  'wave.frag': `#version 300 es
precision mediump float;
#include "lib/light.glsl"
#define SQUARE(x) ((x) * (x))

uniform sampler2D image;
in vec2 uv;
in vec3 normal;
layout(location = 0) out vec4 color;

void main() {
    Light sun = Light(vec3(0.0, 1.0, 0.5), 2.5e-1);
    /* Größe 😀 */ float edge = smoothstop(0.0, 1.0, SQUARE(uv.x));
#ifdef FOG
    edge *= exp(-gl_FragCoord.z);
#endif
    color = texture(image, uv) * lambert(sun, normal) * edge;
}
`,
  'lib/light.glsl': `struct Light {
    vec3 direction;
    float power;
};

// How much of a light falls on a matt surface.
float lambert(Light light, vec3 normal) {
    return light.power * max(dot(normal, light.direction), 0.0);
}
`,
  'material.ts': `// @ts-nocheck
import { ShaderMaterial } from 'three';

export function glow(power: number): ShaderMaterial {
  const vertexShader = /* glsl */ \`
    varying vec3 facing; // in view space, to the power \${power}
    void main() {
      facing = normalMatrix * normal;
      gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
    }\`;
  return new ShaderMaterial({
    vertexShader,
    fragmentShader: \`
      varying vec3 facing;
      void main() {
        gl_FragColor = vec4(pow(facing.w, \${power.toFixed(1)}));
      } // rim\`,
  });
}
`,
  'page.html': `<!doctype html>
<script id="sky" type="x-shader/x-fragment">
  precision mediump float;
  uniform vec2 size; // in pixels
  void main() { gl_FragColor = vec4(gl_FragCoord.xy / size.xyz, 0.0, 1.0); }
</script>
<script>const sky = document.getElementById('sky').textContent;</script>
`,
};
