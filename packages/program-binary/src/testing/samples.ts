import { compile, link } from '@tepui/compiler';

/** Between them, these use every kind of type, statement and expression that the format stores. */
export const SAMPLES = {
  webgl: {
    api: 'webgl2',
    link: { transformFeedback: { varyings: ['weights[1]'] } },
    shaders: {
      vertex: `#version 300 es
layout(location = 1) in vec3 position;
in mat2 spin;
layout(std140) uniform Camera { layout(row_major) mat4 viewProjection; float time; };
out float weights[2];
flat out int corner;
const float TABLE[3] = float[](0.25, -1.5, 300.0);
float phase = 2.0;
void main() {
  phase *= sin(time);
  weights[0] = TABLE[gl_VertexID % 3] * phase;
  weights[1] = -TABLE[gl_InstanceID & 1];
  corner = ~gl_VertexID << 2;
  gl_Position = viewProjection * vec4(spin * position.xy, position.z, 1);
}`,
      fragment: `#version 300 es
precision mediump float;
struct Light { vec3 color; bool on; };
uniform Light lights[2];
uniform lowp sampler2D image;
in float weights[2];
flat in int corner;
out vec4 color;
vec3 shade(Light light, inout uint count) { count++; return light.on ? light.color : vec3(0); }
void main() {
  uint count = 4000000000u;
  vec3 sum = texture(image, gl_FragCoord.xy).rgb;
  for (int i = 0; i < 2; ++i) {
    switch (corner) {
      case -4: case 1: continue;
      case 2: sum.zx *= weights[i];
      default: break;
    }
    sum += shade(lights[i], count);
  }
  do sum /= 2.0; while (sum.r > 1.0 && !(count-- == 0u));
  if (sum == vec3(0)) discard; else color = (count = 0u, vec4(sum, 1));
}`,
    },
  },
  desktop: {
    api: 'gl',
    shaders: {
      vertex: `#version 450
subroutine float Curve(float x);
subroutine(Curve) float square(float x) { return x * x; }
layout(index = 3) subroutine(Curve) float root(float x) { return sqrt(x); }
subroutine uniform Curve curve;
uniform dvec2 scale = dvec2(0.1LF, -0.0);
in float height;
float lift = square(height);
layout(location = 0) out vec2 uv;
layout(location = 0, component = 2) out float depth;
out Extra { vec3 normal; } extra;
void main() { uv = vec2(scale); depth = curve(height); extra.normal = vec3(1); gl_Position = vec4(lift); }`,
      geometry: `#version 450
layout(points) in;
layout(line_strip, max_vertices = 2) out;
layout(location = 0) in vec2 uv[];
layout(location = 0, component = 2) in float depth[];
in Extra { vec3 normal; } extra[];
layout(xfb_offset = 0) out vec3 tint;
void main() { tint = vec3(uv[0], depth[0]) + extra[0].normal; gl_Position = gl_in[0].gl_Position; EmitVertex(); }`,
      fragment: `#version 450
in vec3 tint;
out vec4 color;
void main() { color = vec4(tint, 1); }`,
    },
  },
  vulkan: {
    api: 'vulkan',
    shaders: {
      compute: `#version 450
layout(local_size_x = 8) in;
layout(constant_id = 2) const int COUNT = 4;
const int TWICE = COUNT * 2;
layout(set = 1, binding = 0) buffer Data { uint total; float values[]; } data;
layout(binding = 1, rgba8) writeonly uniform image2D target;
layout(binding = 2) uniform texture2D source;
layout(binding = 3) uniform sampler linear;
layout(push_constant) uniform Push { float gain; };
shared float partial[COUNT];
void main() {
  partial[gl_LocalInvocationIndex] = data.values[data.values.length() - TWICE] * gain;
  barrier();
  atomicAdd(data.total, 1u);
  imageStore(target, ivec2(gl_GlobalInvocationID), textureLod(sampler2D(source, linear), vec2(partial[0]), 0.0));
}`,
    },
  },
};

/** Compiles and links, and gathers the warnings. It is also the `build` of the caches under test. */
export function buildSample({ api, shaders, link: options, include, defines }) {
  const compiled = Object.entries(shaders).map(([stage, source]) =>
    compile(source, { stage, api, include, defines, path: `sample.${stage}` }),
  );
  const failed = compiled.find(({ ok }) => !ok);
  if (failed) return failed;
  const linked = link(
    compiled.map(({ shader }) => shader),
    options,
  );
  return { ...linked, diagnostics: [...compiled, linked].flatMap(({ diagnostics }) => diagnostics) };
}

export function programOf(sample) {
  const result = buildSample(sample);
  if (!result.ok) throw new Error(result.diagnostics.map(({ message }) => message).join('\n'));
  return result.program;
}
