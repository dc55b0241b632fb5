import { expect, test } from 'vitest';
import { bodyOf, codeOf, complaints, compute, fragment, layoutOf, versioned, vulkan } from '../testing/emit';

test('std140 arrays of scalars, two-row matrices and bools are stored as WGSL can', () => {
  expect(
    codeOf(
      versioned('450', {
        fragment: `uniform float w[2]; uniform mat2 turn; uniform bool on;
 out vec4 o; void main() { o = on ? vec4(turn * vec2(w[1], 1), 0, 0) : vec4(0); }`,
      }),
    ),
  ).toMatchInlineSnapshot(`
   "struct Padded_float {
     @size(16) value: f32,
   }

   struct Padded_vec2 {
     @size(16) value: vec2f,
   }

   struct Uniforms {
     w: array<Padded_float, 2>,
     turn: array<Padded_vec2, 2>,
     on: u32,
   }

   @group(0) @binding(0) var<uniform> uniforms: Uniforms;

   @fragment
   fn main() -> @location(0) vec4f {
     var t = vec4f(0.0);
     if bool(uniforms.on) {
       t = vec4f(mat2x2f(uniforms.turn[0].value, uniforms.turn[1].value) * vec2f(uniforms.w[1].value, 1.0), 0.0, 0.0);
     }
     return t;
   }"
 `);
});

test('a texture gets a sampler only if some stage samples it', () => {
  const sources = versioned('450', {
    vertex: `uniform sampler2D bones, map;
      vec4 first(sampler2D s) { vec4 sum = vec4(0); for (int i = 0; i < gl_VertexID; i++) sum += texelFetch(s, ivec2(i), 0); return sum; }
      void main() { gl_Position = first(bones) + first(map); }`,
    fragment: 'uniform sampler2D map; out vec4 o; void main() { o = texture(map, gl_FragCoord.xy); }',
  });
  expect(layoutOf(sources).samplers.map(({ name }) => name)).toEqual(['map']);
  expect(codeOf(sources)).toContain('first(bones) + first(map)');
});

test('the elements of an array share a sampler when a stage has too many', () => {
  const sources = fragment('o = texture(maps[n], v.xy) + texture(lone, v.xy);', 'uniform sampler2D lone, maps[16];');
  const { samplers, requiredLimits } = layoutOf(sources);
  expect(samplers.map(({ name, elements }) => [name, elements?.length])).toEqual([
    ['lone', undefined],
    ['maps[0]', 16],
  ]);
  expect(requiredLimits).toEqual({ maxSampledTexturesPerShaderStage: 17 });
  expect(complaints(sources)).toEqual([expect.stringContaining('2 changed-shared-sampler')]);
});

test('a member is not named as a type is, which Firefox refuses', () => {
  expect(codeOf(fragment('o = array;', 'uniform vec4 array;'))).toContain('uniforms.array_1');
});

test('a row-major matrix is stored transposed', () => {
  expect(
    codeOf(
      versioned('450', {
        fragment: `layout(std140, row_major) uniform B { mat4x3 t; };
 out vec4 o; void main() { o = vec4(t * vec4(1), t[1].z); }`,
      }),
    ),
  ).toMatchInlineSnapshot(`
   "struct B {
     t: mat3x4f,
   }

   @group(0) @binding(0) var<uniform> b: B;

   @fragment
   fn main() -> @location(0) vec4f {
     return vec4f(transpose(b.t) * vec4f(1.0), vec3f(b.t[0].y, b.t[1].y, b.t[2].y).z);
   }"
 `);
});

test('nested structs and explicit offsets are padded', () => {
  expect(
    codeOf(
      versioned('450', {
        fragment: `struct S { float x; }; layout(std140) uniform B { S s; float after; layout(offset = 64) float far; };
 out vec4 o; void main() { o = vec4(s.x, after, far, 0); }`,
      }),
    ),
  ).toMatchInlineSnapshot(`
   "struct S {
     @size(16) x: f32,
   }

   struct B {
     s: S,
     @size(48) after: f32,
     far: f32,
   }

   @group(0) @binding(0) var<uniform> b: B;

   @fragment
   fn main() -> @location(0) vec4f {
     return vec4f(b.s.x, b.after, b.far, 0.0);
   }"
 `);
});

test('a uniform struct whose layout needs no change is loaded whole', () => {
  expect(
    bodyOf(
      fragment(
        'o = shade(lights[n]);',
        'struct L { vec4 p, q; }; uniform L lights[2]; vec4 shade(L l) { return sin(l.p) * cos(l.q) + l.p * l.q; }',
      ),
    ),
  ).toBe('return shade(lights[n]);');
});

test('push constants are a uniform buffer, or a storage buffer if only that can have their layout', () => {
  const kindOf = (members) =>
    layoutOf(
      vulkan({ vertex: `layout(push_constant) uniform P { ${members} }; void main() { gl_Position = vec4(x[1]); }` }),
    ).buffers[0].kind;
  expect(kindOf('float f; vec4 x[2];')).toBe('uniform');
  expect(kindOf('mat2 m; vec2 x;')).toBe('uniform');
  expect(kindOf('float x[2];')).toBe('read-only-storage');
});

test('a buffer that nothing writes is read-only', () => {
  expect(layoutOf(compute('data[0] = given;', 'buffer In { int given; };')).buffers.map(({ kind }) => kind)).toEqual([
    'storage',
    'read-only-storage',
  ]);
});

test('only what is used atomically is atomic, and its plain accesses become atomic too', () => {
  expect(
    codeOf(
      compute(
        'atomicAdd(count, 1u); plain = count; data[0] = data.length();',
        'layout(std430) buffer B { uint count; uint plain; };',
      ),
    ),
  ).toMatchInlineSnapshot(`
    "struct Data {
      data: array<i32>,
    }

    struct B {
      count: atomic<u32>,
      plain: u32,
    }

    @group(0) @binding(0) var<storage, read_write> data: Data;
    @group(0) @binding(1) var<storage, read_write> b: B;

    @compute @workgroup_size(8, 1, 1)
    fn main() {
      atomicAdd(&b.count, 1u);
      b.plain = atomicLoad(&b.count);
      data.data[0] = i32(arrayLength(&data.data));
    }"
  `);
});

test('a combined sampler is two bindings, and two parameters', () => {
  expect(
    codeOf(fragment('o = read(map);', 'uniform sampler2D map; vec4 read(sampler2D s) { return texture(s, v.xy); }'), {
      optimize: false,
    }),
  ).toMatchInlineSnapshot(`
    "struct Uniforms {
      v: vec4f,
    }

    @group(0) @binding(0) var<uniform> uniforms: Uniforms;
    @group(0) @binding(1) var map: texture_2d<f32>;
    @group(0) @binding(2) var map_sampler: sampler;

    fn read_1(s: texture_2d<f32>, s_sampler: sampler) -> vec4f {
      return textureSample(s, s_sampler, uniforms.v.xy);
    }

    @fragment
    fn main() -> @location(0) vec4f {
      return read_1(map, map_sampler);
    }"
  `);
});

test('samplers leave structs and arrays, and a dynamic index is a switch', () => {
  expect(
    codeOf(fragment('o = texture(layers[n].map, v.xy);', 'struct L { sampler2D map; }; uniform L layers[2];')),
  ).toMatchInlineSnapshot(`
    "diagnostic(off, derivative_uniformity);

    struct Uniforms {
      n: i32,
      v: vec4f,
    }

    @group(0) @binding(0) var<uniform> uniforms: Uniforms;
    @group(0) @binding(1) var layers_map_0: texture_2d<f32>;
    @group(0) @binding(3) var layers_map_0_sampler: sampler;
    @group(0) @binding(2) var layers_map_1: texture_2d<f32>;
    @group(0) @binding(4) var layers_map_1_sampler: sampler;

    @fragment
    fn main() -> @location(0) vec4f {
      var t: vec4f;
      switch uniforms.n {
        case 0: {
          t = textureSample(layers_map_0, layers_map_0_sampler, uniforms.v.xy);
        }
        default: {
          t = textureSample(layers_map_1, layers_map_1_sampler, uniforms.v.xy);
        }
      }
      return t;
    }"
  `);
});

test('projection divides, and a layer is rounded and set apart', () => {
  expect(
    bodyOf(
      fragment(
        'o = textureProj(s, v) + textureLod(layers, v.xyz, a);',
        'uniform sampler2D s; uniform sampler2DArray layers;',
      ),
    ),
  ).toMatchInlineSnapshot(`
    "return textureSample(s, s_sampler, v.xy / v.w)
      + textureSampleLevel(layers, layers_sampler, v.xy, i32(v.z + 0.5), a);"
  `);
});

test('a vertex shader samples level 0', () => {
  expect(
    codeOf(
      versioned('330', { vertex: 'uniform sampler2D s; in vec2 p; void main() { gl_Position = texture(s, p); }' }),
    ),
  ).toContain('textureSampleLevel(s, s_sampler, p, 0.0)');
});

test('a shadow sampler is a depth texture that is compared', () => {
  expect(
    codeOf(fragment('o = vec4(texture(s, v.xyz), textureLod(s, v.xyz, 0.0), 0, 0);', 'uniform sampler2DShadow s;')),
  ).toMatchInlineSnapshot(`
    "struct Uniforms {
      v: vec4f,
    }

    @group(0) @binding(0) var<uniform> uniforms: Uniforms;
    @group(0) @binding(1) var s: texture_depth_2d;
    @group(0) @binding(2) var s_sampler: sampler_comparison;

    @fragment
    fn main() -> @location(0) vec4f {
      return vec4f(
        textureSampleCompare(s, s_sampler, uniforms.v.xy, uniforms.v.z),
        textureSampleCompareLevel(s, s_sampler, uniforms.v.xy, uniforms.v.z), 0.0, 0.0
      );
    }"
  `);
});

test('an integer texture is wrapped by its sampler, or with no sampler as the option says', () => {
  const source = fragment('o = vec4(textureLod(s, v.xy, 0.0));', 'uniform isampler2D s;');
  expect(bodyOf(source)).toMatchInlineSnapshot(`
    "let t = vec2i(textureDimensions(s, 0));
    let t_1 = vec2i(floor(v.xy * vec2f(t)));
    var t_2: vec4i;
    if all(vec2u(t_1) < vec2u(t)) {
      t_2 = textureLoad(s, t_1, 0);
    } else {
      let t_3 = (vec2f(t_1) + 0.75) / vec2f(textureDimensions(s));
      t_2 = vec4i(
        textureGather(0, s, s_sampler, t_3).w, textureGather(1, s, s_sampler, t_3).w,
        textureGather(2, s, s_sampler, t_3).w, textureGather(3, s, s_sampler, t_3).w
      );
    }
    return vec4f(t_2);"
  `);
  expect(layoutOf(source).samplers).toMatchObject([{ name: 's', nonFiltering: true }]);
  expect(bodyOf(source, { integerTextureWrap: 'repeat' })).toMatchInlineSnapshot(`
    "let t = vec2i(textureDimensions(s, 0));
    return vec4f(textureLoad(s, (vec2i(floor(v.xy * vec2f(t))) % t + t) % t, 0));"
  `);
  expect(layoutOf(source, { integerTextureWrap: 'repeat' }).samplers).toEqual([]);
});

test('1D, rectangle and buffer textures are 2D, with or without the optimiser', () => {
  const source = fragment(
    'vec4 unused = texture(line, a); o = texture(rect, v.xy) + texelFetch(list, n);',
    'uniform sampler1D line; uniform sampler2DRect rect; uniform samplerBuffer list;',
  );
  for (const optimize of [true, false])
    expect(layoutOf(source, { optimize }).textures.map(({ dimension }) => dimension)).toEqual(['2d', '2d', '2d']);
  expect(bodyOf(source)).toMatchInlineSnapshot(`
    "let t = vec2i(textureDimensions(list)).x;
    return textureSample(rect, rect_sampler, v.xy / vec2f(vec2i(textureDimensions(rect, 0))))
      + textureLoad(list, vec2i(n % t, n / t), 0);"
  `);
});

test('an offset that WGSL cannot take moves the coordinate', () => {
  expect(
    bodyOf(
      fragment(
        'o = textureOffset(s, v.xy, ivec2(1, -2)) + textureGatherOffset(s, v.xy, ivec2(n), 2);',
        'uniform sampler2D s;',
      ),
    ),
  ).toMatchInlineSnapshot(`
    "return textureSample(s, s_sampler, v.xy, vec2i(1, -2))
      + textureGather(2, s, s_sampler, v.xy + vec2f(vec2i(n)) / vec2f(textureDimensions(s)));"
  `);
});

test('an image has the access that it is used with', () => {
  expect(
    codeOf(
      compute(
        'imageStore(to, ivec2(0), imageLoad(given, ivec3(1)));',
        'layout(rgba8) uniform image2D to; layout(r32f) uniform imageCube given;',
      ),
    ),
  ).toMatchInlineSnapshot(`
    "requires readonly_and_readwrite_storage_textures;

    @group(0) @binding(0) var to: texture_storage_2d<rgba8unorm, write>;
    @group(0) @binding(1) var given: texture_storage_2d_array<r32float, read>;

    @compute @workgroup_size(8, 1, 1)
    fn main() {
      if all(vec2u(0u) < textureDimensions(to)) {
        textureStore(
          to, vec2i(0),
          select(
            vec4f(0.0), textureLoad(given, vec2i(1), 1),
            select(false, (1u < u32(i32(textureNumLayers(given)))), all(vec2u(1u) < textureDimensions(given)))
          )
        );
      }
    }"
  `);
});

test('formats beyond the core ask for their features', () => {
  const featuresOf = (format) =>
    layoutOf(compute('imageStore(i, ivec2(0), imageLoad(i, ivec2(1)));', `layout(${format}) uniform image2D i;`))
      .requiredFeatures;
  expect(featuresOf('r32f')).toEqual([]);
  expect(featuresOf('rgba8')).toEqual(['texture-formats-tier2']);
  expect(featuresOf('r16f')).toEqual(['texture-formats-tier1', 'texture-formats-tier2']);
});

test('a subpass input is read at the fragment', () => {
  expect(
    bodyOf(
      vulkan({
        fragment: `layout(input_attachment_index = 0, binding = 0) uniform subpassInput s;
 layout(location = 0) out vec4 o; void main() { o = subpassLoad(s); }`,
      }),
    ),
  ).toMatchInlineSnapshot(`"return textureLoad(s, vec2i(position.xy), 0);"`);
});

test('limits above the defaults are listed', () => {
  expect(layoutOf(fragment('o = texture(s[n], v.xy);', 'uniform sampler2D s[17];')).requiredLimits).toEqual({
    maxSampledTexturesPerShaderStage: 17,
  });
  expect(layoutOf(compute('s[0] = t;', 'shared float s[4096], t;')).requiredLimits).toEqual({
    maxComputeWorkgroupStorageSize: 16400,
  });
});
