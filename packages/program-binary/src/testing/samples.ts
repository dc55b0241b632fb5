import { link } from '@tepui/linker';
import { compile } from '../../../builtins/src/testing/compile';

const RAYS = '#version 460\n#extension GL_EXT_ray_tracing : require\n#extension GL_EXT_ray_query : require\n';
const MESHES = '#version 450\n#extension GL_EXT_mesh_shader : require\n';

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
  legacy: {
    api: 'webgl1',
    link: { attribLocations: { corner: 3 } },
    shaders: {
      vertex: `attribute vec2 corner;
invariant varying lowp vec2 uv;
void main() { uv = corner; gl_Position = vec4(corner, 0, 1); }`,
      fragment: `#extension GL_OES_standard_derivatives : enable
precision mediump float;
uniform sampler2D image;
uniform samplerCube sky;
invariant varying lowp vec2 uv;
#line 40 2
float edge(in float x, out float width) { width = fwidth(x); return smoothstep(-width, width, x); }
void main() {
  float width;
  for (int i = 3; i >= 0; --i) if (uv.x <= float(i) ^^ gl_FrontFacing || uv.y != 0.0) gl_FragColor += texture2D(image, uv);
  gl_FragColor *= edge(uv.x - 0.5, width) * textureCube(sky, uv.xyy) / width;
}`,
    },
  },
  compatibility: {
    api: 'gl',
    shaders: {
      vertex: `#version 120
uniform float weights[];
uniform mat2x3 basis = mat2x3(2.5);
void main() {
  gl_FrontColor = gl_Color * gl_LightSource[1].diffuse * weights[2];
  gl_TexCoord[1].xyz = basis * gl_MultiTexCoord0.st;
  gl_Position = ftransform();
}`,
      fragment: `#version 120
uniform sampler2DShadow shadows;
void main() { gl_FragData[0] = gl_Color * shadow2DProj(shadows, gl_TexCoord[1]); }`,
    },
  },
  tessellation: {
    api: 'gl',
    link: { separable: true },
    shaders: {
      'tess-control': `#version 450
layout(vertices = 3) out;
layout(location = 0) in vec3 point[];
layout(location = 0) out vec3 control[];
layout(location = 1) patch out float level;
void main() {
  control[gl_InvocationID] = point[gl_InvocationID];
  barrier();
  gl_TessLevelInner[0] = gl_TessLevelOuter[gl_InvocationID] = level = 4.0;
}`,
      'tess-evaluation': `#version 450
layout(triangles, fractional_odd_spacing, cw, point_mode) in;
layout(location = 0) in vec3 control[];
layout(location = 1) patch in float level;
out gl_PerVertex { precise vec4 gl_Position; float gl_ClipDistance[1]; };
void main() {
  gl_Position = vec4(mat3(control[0], control[1], control[2]) * gl_TessCoord, 1);
  gl_ClipDistance[0] = level;
}`,
      geometry: `#version 450
layout(points, invocations = 2) in;
layout(points, max_vertices = 1) out;
in gl_PerVertex { vec4 gl_Position; float gl_ClipDistance[1]; } gl_in[];
layout(location = 0, stream = 1, xfb_buffer = 1, xfb_stride = 32, xfb_offset = 16) out vec4 trace;
void main() { trace = gl_in[0].gl_Position; EmitStreamVertex(1); }`,
    },
  },
  blending: {
    api: 'gl',
    link: { separable: true },
    shaders: {
      fragment: `#version 450
#extension GL_EXT_demote_to_helper_invocation : require
layout(origin_upper_left, pixel_center_integer) in vec4 gl_FragCoord;
layout(depth_greater) out float gl_FragDepth;
layout(binding = 2, std140) uniform Look { layout(offset = 16) vec3 tint; layout(align = 64) mat3x2 warp[2]; } looks[2];
layout(location = 0) noperspective centroid in vec2 uv;
layout(location = 0) out vec4 color;
layout(location = 0, index = 1) out vec4 coverage;
void main() {
  if (uv.x < 0.0) demote;
  color = vec4(looks[1].tint, 1);
  coverage = (looks[0].warp[1] * gl_FragCoord.xyz).xyxy;
  gl_FragDepth = uv.y;
}`,
    },
  },
  counting: {
    api: 'gles',
    shaders: {
      compute: `#version 310 es
layout(local_size_x = 4, local_size_y = 2) in;
layout(binding = 0, offset = 4) uniform atomic_uint counter;
layout(binding = 0, r32ui) restrict readonly uniform highp uimage2D marks;
struct Cell { uvec2 bits; float grid[2][3]; };
layout(binding = 1, std430) coherent volatile buffer Cells { Cell cells[]; };
const Cell EMPTY = Cell(uvec2(1, 0xffffffffu), float[2][3](float[](1.0, 2.0, 3.0), float[](1e-20, 0.5, 255.0)));
void main() {
  uint slot = atomicCounterIncrement(counter);
  if (slot > 100u) return;
  Cell cell = EMPTY;
  cell.bits ^= (imageLoad(marks, ivec2(slot)).xy >> 1) | (EMPTY.bits ^ slot);
  cells[slot] = cell == EMPTY ? cell : Cell(cell.bits, EMPTY.grid);
}`,
    },
  },
  subpass: {
    api: 'vulkan',
    link: { separable: true },
    shaders: {
      fragment: `#version 450
layout(early_fragment_tests) in;
layout(input_attachment_index = 1, set = 2, binding = 0) uniform subpassInput below;
layout(location = 0) out vec4 color;
void main() { color = subpassLoad(below); }`,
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
  rays: {
    api: 'vulkan',
    shaders: {
      'ray-generation': `${RAYS}
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(location = 0) rayPayloadEXT vec3 color;
layout(location = 1) callableDataEXT Job { float scale; } job;
layout(shaderRecordEXT) buffer Record { uvec2 address; };
void main() {
  traceRayEXT(scene, 0u, 255u, 0u, 0u, 0u, vec3(gl_LaunchIDEXT), 0.0, vec3(1), 9.0, 0);
  job.scale = color.x;
  executeCallableEXT(0u, 1);
  rayQueryEXT query;
  rayQueryInitializeEXT(query, accelerationStructureEXT(address), 0u, 255u, color, 0.0, vec3(1), job.scale);
}`,
      intersection: `${RAYS} hitAttributeEXT vec2 at; void main() { at = vec2(1); reportIntersectionEXT(1.0, 0u); }`,
      'any-hit': `${RAYS} void main() { if (gl_HitTEXT < 1.0) ignoreIntersectionEXT; else terminateRayEXT; }`,
      'closest-hit': `${RAYS} rayPayloadInEXT vec3 color; void main() { color = gl_WorldRayOriginEXT; }`,
      miss: `${RAYS} void main() {}`,
      callable: `${RAYS} callableDataInEXT float scale; void main() { scale *= 2.0; }`,
    },
  },
  meshes: {
    api: 'vulkan',
    shaders: {
      task: `${MESHES} taskPayloadSharedEXT float size; void main() { size = 2.0; EmitMeshTasksEXT(1u, 1u, 1u); }`,
      mesh: `${MESHES}
layout(lines, max_vertices = 2, max_primitives = 1) out;
taskPayloadSharedEXT float size;
layout(location = 0) perprimitiveEXT out float shade[];
void main() {
  SetMeshOutputsEXT(2u, 1u);
  gl_MeshVerticesEXT[1].gl_Position = vec4(size);
  gl_PrimitiveLineIndicesEXT[0] = uvec2(0, 1);
  shade[0] = size;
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
