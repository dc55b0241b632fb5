import { expect, test } from 'vitest';
import { codeOf, fragment, layoutOf, versioned } from '../testing/emit';

test('matrices, arrays and structs cross the interface as vectors', () => {
  expect(
    codeOf(
      versioned('330', {
        vertex:
          'in mat2 turn; out struct S { float w[2]; } s; void main() { gl_Position = vec4(turn); s.w = float[](turn[0].x, turn[1].y); }',
        fragment: 'in struct S { float w[2]; } s; out vec4 o; void main() { o = vec4(s.w[0] + s.w[1]); }',
      }),
    ),
  ).toMatchInlineSnapshot(`
    "struct VertexOutput {
      @builtin(position) gl_Position: vec4f,
      @location(0) s_w_0: f32,
      @location(1) s_w_1: f32,
    }

    struct S {
      w: array<f32, 2>,
    }

    @vertex
    fn main(@location(0) turn_0: vec2f, @location(1) turn_1: vec2f) -> VertexOutput {
      var out: VertexOutput;
      var turn: mat2x2f;
      turn[0] = turn_0;
      turn[1] = turn_1;
      var s: S;
      s.w = array<f32, 2>(turn[0].x, turn[1].y);
      out.gl_Position = vec4f(turn[0].x, -turn[0].y, (turn[1].x + turn[1].y) * 0.5, turn[1].y);
      out.s_w_0 = s.w[0];
      out.s_w_1 = s.w[1];
      return out;
    }

    struct S {
      w: array<f32, 2>,
    }

    @fragment
    fn main(@location(0) s_w_0: f32, @location(1) s_w_1: f32) -> @location(0) vec4f {
      var s: S;
      s.w[0] = s_w_0;
      s.w[1] = s_w_1;
      return vec4f(s.w[0] + s.w[1]);
    }"
  `);
});

test('variables that share a location share a vector', () => {
  expect(
    codeOf(
      versioned('440', {
        fragment: `layout(location = 0) in vec2 uv; layout(location = 0, component = 2) in float fade; out vec4 o;
 void main() { o = vec4(uv, 0, fade); }`,
      }),
    ),
  ).toMatchInlineSnapshot(`
   "@fragment
   fn main(@location(0) location0: vec3f) -> @location(0) vec4f {
     let uv = location0.xy;
     let fade = location0.z;
     return vec4f(uv, 0.0, fade);
   }"
 `);
});

test('an output has four components, so that it fits any target', () => {
  expect(
    codeOf(versioned('330', { fragment: 'out float depth; void main() { depth = gl_FragCoord.z; }' })),
  ).toMatchInlineSnapshot(`
    "@fragment
    fn main(@builtin(position) gl_FragCoord: vec4f) -> @location(0) vec4f {
      let depth = gl_FragCoord.z;
      return vec4f(depth, 0.0, 0.0, 0.0);
    }"
  `);
});

test('interpolation is kept', () => {
  expect(
    codeOf(
      versioned('400', {
        fragment: `flat in int i; noperspective in float a; centroid in float b; sample in float c; out vec4 o;
 void main() { o = vec4(i, a, b, c); }`,
      }),
    ),
  ).toMatchInlineSnapshot(`
   "@fragment
   fn main(
     @location(3) @interpolate(flat) i: i32,
     @location(0) @interpolate(linear) a: f32,
     @location(1) @interpolate(perspective, centroid) b: f32,
     @location(2) @interpolate(perspective, sample) c: f32,
   ) -> @location(0) vec4f {
     return vec4f(f32(i), a, b, c);
   }"
 `);
});

test('what another function reads or writes is private', () => {
  expect(
    codeOf(
      versioned('330', { fragment: 'in vec4 tint; out vec4 o; void paint() { o = tint; } void main() { paint(); }' }),
      { optimize: false },
    ),
  ).toMatchInlineSnapshot(`
    "var<private> tint: vec4f;
    var<private> o: vec4f;

    fn paint() {
      o = tint;
    }

    @fragment
    fn main(@location(0) tint_in: vec4f) -> @location(0) vec4f {
      tint = tint_in;
      paint();
      return o;
    }"
  `);
});

const scalarVaryings = (count: number, last = '1.0') => {
  const names = Array.from({ length: count }, (_, i) => `v${i}`);
  return versioned('330', {
    vertex: `in float p; out float ${names}; void main() { gl_Position = vec4(p); ${names.map((name, i) => `${name} = p + ${i}.0;`).join('')} }`,
    fragment: `in float ${names}; out vec4 o; void main() { o = vec4(${names.join('+')} + ${last}); }`,
  });
};

test('varyings are packed only when they pass the limit, which some built-ins lower', () => {
  expect(layoutOf(scalarVaryings(16)).varyings).toHaveLength(16);
  expect(layoutOf(scalarVaryings(17)).varyings).toHaveLength(5);
  expect(layoutOf(scalarVaryings(16, 'float(gl_FrontFacing)')).varyings).toHaveLength(4);
  expect(layoutOf(scalarVaryings(16), { featureLevel: 'compatibility' }).varyings).toHaveLength(4);
});

test('compatibility mode has its own flat and its own limits', () => {
  const source = fragment('o = big[i];', 'flat in int i; uniform vec4 big[2000];');
  expect(codeOf(source, { featureLevel: 'compatibility' })).toContain('@interpolate(flat, either) i: i32');
  expect(layoutOf(source, { featureLevel: 'compatibility' }).requiredLimits).toEqual({
    maxUniformBufferBindingSize: 32000,
  });
  expect(layoutOf(source).requiredLimits).toEqual({});
});

test('indices are signed, and what WebGPU does not know about a draw is a uniform', () => {
  expect(
    codeOf(
      versioned('460', {
        vertex: 'void main() { gl_Position = vec4(gl_VertexID, gl_InstanceID, gl_DrawID, gl_BaseVertex); }',
      }),
    ),
  ).toMatchInlineSnapshot(`
    "struct Uniforms {
      gl_DrawID: i32,
      gl_BaseVertex: i32,
      gl_BaseInstance: i32,
    }

    @group(0) @binding(0) var<uniform> uniforms: Uniforms;

    @vertex
    fn main(
      @builtin(vertex_index) vertex_index: u32,
      @builtin(instance_index) instance_index: u32,
    ) -> @builtin(position) vec4f {
      let gl_VertexID = i32(vertex_index);
      let gl_InstanceID = i32(instance_index);
      let instanceID = gl_InstanceID - uniforms.gl_BaseInstance;
      let t = f32(uniforms.gl_BaseVertex);
      return vec4f(f32(gl_VertexID), -f32(instanceID), (f32(uniforms.gl_DrawID) + t) * 0.5, t);
    }"
  `);
});

test('the fragment shader clips and culls', () => {
  expect(
    codeOf(
      versioned('450', {
        vertex: 'in vec4 p; void main() { gl_Position = p; gl_ClipDistance[0] = p.x; gl_CullDistance[0] = p.y; }',
        fragment: 'out vec4 o; void main() { o = vec4(1); }',
      }),
    ),
  ).toMatchInlineSnapshot(`
    "struct VertexOutput {
      @builtin(position) gl_Position: vec4f,
      @location(0) clipDistances0: vec2f,
    }

    @vertex
    fn main(@location(0) p: vec4f) -> VertexOutput {
      var out: VertexOutput;
      var gl_ClipDistance: array<f32, 1>;
      gl_ClipDistance[0] = p.x;
      var gl_CullDistance: array<f32, 1>;
      gl_CullDistance[0] = p.y;
      out.gl_Position = vec4f(p.x, -p.y, (p.z + p.w) * 0.5, p.w);
      out.clipDistances0 = vec2f(gl_ClipDistance[0], select(1.0, -1e-12, gl_CullDistance[0] < 0.0));
      return out;
    }

    @fragment
    fn main(@location(0) clipDistances0: vec2f) -> @location(0) vec4f {
      if clipDistances0.x < 0.0 {
        discard;
      }
      if clipDistances0.y < 0.0 {
        discard;
      }
      return vec4f(1.0);
    }"
  `);
});

test('sample masks, sample positions and depth have counterparts', () => {
  expect(
    codeOf(
      versioned('450', {
        fragment:
          'void main() { gl_SampleMask[0] = gl_SampleMaskIn[0] & gl_SampleID; gl_FragDepth = gl_SamplePosition.x + float(gl_HelperInvocation); }',
      }),
    ),
  ).toMatchInlineSnapshot(`
    "struct FragmentOutput {
      @builtin(frag_depth) gl_FragDepth: f32,
      @builtin(sample_mask) sample_mask: u32,
    }

    struct Uniforms {
      gl_NumSamples: i32,
    }

    @group(0) @binding(0) var<uniform> uniforms: Uniforms;
    const gl_SampleOffsets = array<vec2f, 4>(
      vec2f(-0.125, -0.375), vec2f(0.375, -0.125), vec2f(-0.375, 0.125), vec2f(0.125, 0.375)
    );

    @fragment
    fn main(
      @builtin(position) gl_FragCoord: vec4f,
      @builtin(sample_mask) sample_mask: u32,
      @builtin(sample_index) sample_index: u32,
    ) -> FragmentOutput {
      var out: FragmentOutput;
      var gl_SampleMaskIn: array<i32, 1>;
      gl_SampleMaskIn[0] = i32(sample_mask);
      let gl_SampleID = i32(sample_index);
      let gl_HelperInvocation = sample_mask == 0u;
      let gl_Multisampled = uniforms.gl_NumSamples > 1 || !(fract(gl_FragCoord.x) == 0.5);
      let samplePosition = select(vec2f(0.0), gl_SampleOffsets[gl_SampleID], gl_Multisampled) + 0.5;
      var gl_SampleMask: array<i32, 1>;
      gl_SampleMask[0] = gl_SampleMaskIn[0] & gl_SampleID;
      out.gl_FragDepth = samplePosition.x + f32(gl_HelperInvocation);
      out.sample_mask = u32(gl_SampleMask[0]);
      return out;
    }"
  `);
});

test('an invariant position stays invariant', () => {
  expect(
    codeOf(versioned('330', { vertex: 'in vec4 p; invariant gl_Position; void main() { gl_Position = p; }' })),
  ).toContain('@builtin(position) @invariant');
});

test.each([
  ['clip-distances', { vertex: 'void main() { gl_Position = vec4(0); gl_ClipDistance[0] = 1.0; }' }],
  ['primitive-index', { fragment: 'void main() { int unused = gl_PrimitiveID; }' }],
  ['dual-source-blending', { fragment: 'layout(location = 0, index = 1) out vec4 o; void main() { o = vec4(1); }' }],
])('the feature %s is asked for, with or without the optimiser', (feature, sources) => {
  for (const optimize of [true, false]) {
    expect(layoutOf(versioned('450', sources), { optimize }).requiredFeatures).toEqual([feature]);
    expect(codeOf(versioned('450', sources), { optimize })).toContain(`enable ${feature.replaceAll('-', '_')};`);
  }
});
