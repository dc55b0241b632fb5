import { describe, expect, it } from 'vitest';
import { emitSpirv, emitWgsl } from './index';
import { fragment, programOf, succeeded } from './testing/program';

const PAIR = {
  vertex: `in vec4 position; in mat2 turn; in float size; out vec2 uv; out float fade; uniform float scale;
    vec4 place() { return position * scale; }
    void main() { uv = turn[1]; fade = size; gl_Position = place(); }`,
  fragment: `in vec2 uv; in float fade; out vec4 o; uniform sampler2D map, maps[2]; uniform vec3 tint; uniform float w[3];
    uniform Camera { vec4 eye; };
    void main() { o = texture(map, uv) + texture(maps[0], uv) * texture(maps[1], uv) + vec4(tint, w[2] * fade) + eye; }`,
};

const emitted = (options, sources: object = PAIR, emit = emitWgsl) => succeeded(emit(programOf(sources), options));
const places = ({ buffers, textures, samplers }) =>
  [...buffers, ...textures, ...samplers].map(({ name, group, binding }) => `${name} ${group}.${binding}`).join(', ');
const locations = (slots) => slots.map(({ name, location }) => `${name} ${location}`).join(', ');

describe("coordinates: 'unchanged'", () => {
  it.each(['gl', 'vulkan'])('leaves the position of %s alone', (api) => {
    const vertex = 'layout(location = 0) in vec4 p; void main() { gl_Position = p; }';
    expect(emitted({ coordinates: 'unchanged' }, { api, vertex }).stages.vertex.code).toContain('return p;');
  });

  it('mirrors nothing in a fragment shader, whatever the orientation', () => {
    const sources = fragment('', 'o = dFdy(gl_FragCoord);');
    const { stages, layout } = emitted({ coordinates: 'unchanged', orientation: 'uniform' }, sources);
    expect(stages.fragment.code).toContain('return dpdy(gl_FragCoord);');
    expect(layout.buffers).toEqual([]);
    expect(layout.orientation).toBeUndefined();
  });
});

describe('bindings', () => {
  it('places resources, elements and sampler halves, and keeps the rest out of all listed places', () => {
    const bindings = {
      map: { group: 1, binding: 4 },
      maps: { group: 2, binding: 0, sampler: { binding: 5 } },
      'maps[1]': { group: 3, binding: 1, sampler: { group: 0, binding: 1 } },
      Uniforms: { group: 1 },
      unused: { binding: 0 },
    };
    expect(places(emitted({ bindings }).layout)).toBe(
      'Uniforms 1.0, Camera 0.2, map 1.4, maps[0] 2.0, maps[1] 3.1, map 1.1, maps[0] 2.5, maps[1] 0.1',
    );
    expect(places(emitted({ bindings }, PAIR, emitSpirv).layout)).toBe('Uniforms 1.0, Camera 0.2, map 1.4, maps 2.0');
  });

  it('wins over qualifiers, and reaches a sampler in a struct', () => {
    const declarations = 'struct M { sampler2D map; }; uniform M m; layout(binding = 3) uniform B { vec2 uv; };';
    const bindings = { 'm.map': { binding: 3 }, B: { group: 1, binding: 7 } };
    const { layout } = emitted({ bindings }, fragment(declarations, 'o = texture(m.map, uv);'));
    expect(places(layout)).toBe('B 1.7, m.map 0.3, m.map 0.0');
  });

  it('gives variables exact names, which others then avoid', () => {
    const { code } = emitted({ bindings: { map: { name: 'uv', sampler: { name: 'uSampler' } } } }).stages.fragment;
    expect(code).toContain('textureSample(uv, uSampler, uv_1)');
  });

  it('takes no place from what every object has', () => {
    const sources = fragment('uniform sampler2D constructor;', 'o = texelFetch(constructor, ivec2(0), 0);');
    expect(places(emitted({ bindings: {} }, sources).layout)).toBe('constructor 0.0');
  });
});

describe('uniformBuffers', () => {
  const members = ({ buffers }) =>
    buffers.map(({ name, origin, size, members }) =>
      [name, origin, size, ...members.map((item) => [item.name, item.offset, item.arrayStride].join('/'))].join(' '),
    );

  it.each([emitWgsl, emitSpirv])('takes offsets or a list, and leaves the rest loose', (emit) => {
    const uniformBuffers = { a: { uniforms: { w: 36, gone: 0, tint: 16 }, packing: 'std430' }, b: { uniforms: ['x'] } };
    expect(members(emitted({ uniformBuffers }, PAIR, emit).layout)).toEqual([
      'a host 48 tint/16/ w/36/4',
      'Uniforms loose 16 scale/0/',
      'Camera block 16 eye/0/',
    ]);
    const listed = emitted({ uniformBuffers: { Uniforms: { uniforms: ['w', 'scale'] } } }, PAIR, emit).layout;
    expect(members(listed).slice(0, 2)).toEqual(['Uniforms host 64 w/0/16 scale/48/', 'gl_Uniforms loose 16 tint/0/']);
  });

  it('keeps a struct of named members where the packing makes no difference', () => {
    const uniformBuffers = { look: { uniforms: { tint: 16, scale: 28 }, packing: 'std430' } };
    expect(emitted({ uniformBuffers }).stages.fragment.code).toContain('look.tint');
  });
});

describe('attributes and varyings', () => {
  it.each([emitWgsl, emitSpirv])('go where they are told, and move what is in their way', (emit) => {
    const attributes = { size: { location: 0 }, turn: { location: 4 }, absent: { location: 1 } };
    const { layout } = emitted({ attributes, varyings: { fade: { location: 0 } } }, PAIR, emit);
    expect(locations(layout.attributes)).toBe('size 0, position 2, turn 4');
    expect(locations(layout.varyings)).toBe('fade 0, uv 1');
  });

  it('have exact names, even where a function reads them', () => {
    const attributes = { position: { name: 'position' }, turn: { name: 'aTurn' } };
    const { vertex, fragment } = emitted({ attributes, varyings: { uv: { name: 'fade' } }, optimize: false }).stages;
    expect(vertex.code).toMatch(/@location\(\d\) position: vec4f/);
    expect(vertex.code).toMatch(/@location\(\d\) aTurn_1: vec2f/);
    for (const { code } of [vertex, fragment]) expect(code).toMatch(/@location\(\d\) fade: vec2f/);
  });

  it.each([emitWgsl, emitSpirv])('are not packed away, though they pass the default limit', (emit) => {
    expect(locations(emitted({ varyings: { uv: { location: 20 } } }, PAIR, emit).layout.varyings)).toContain('uv 20');
  });

  it("move both ends of a varying that Vulkan GLSL names differently, and a block's members together", () => {
    const block = 'B { layout(location = 1) vec4 a; layout(location = 3) vec4 b; } v;';
    const sources = {
      api: 'vulkan',
      vertex: `layout(location = 0) out vec4 x; out ${block} void main() { x = v.a = v.b = vec4(gl_VertexIndex); }`,
      fragment: fragment(`layout(location = 0) in vec4 y; in ${block}`, 'o = y + v.a + v.b;').fragment,
    };
    const { layout, stages } = emitted({ varyings: { y: { location: 1 }, B: { location: 4 } } }, sources);
    expect(locations(layout.varyings)).toBe('x 1, B.a 4, B.b 6');
    expect(stages.fragment.code).toContain('@location(1) y');
  });
});

it.each([
  [
    { bindings: { map: { binding: 1 }, Camera: { binding: 1 } } },
    /'(map|Camera)' and '(map|Camera)' are both at binding 1 of group 0/,
  ],
  [{ bindings: { map: { binding: 1, sampler: { binding: 1 } } } }, "'map' and its sampler are both at binding 1"],
  [{ bindings: { map: { name: 'a' }, Camera: { name: 'a' } } }, "are both named 'a'"],
  [{ bindings: { map: { name: 'main' } } }, "an entry point and 'map' are both named 'main'"],
  [{ bindings: { map: { name: 'filter' } } }, "option 'bindings.map.name' must be a name that WGSL does not reserve"],
  [{ bindings: { map: { set: 1 } } }, "there is no option 'bindings.map.set'"],
  [{ bindings: { 'maps[1]': { binding: 1 } } }, "'maps[1]' cannot be placed alone", PAIR, emitSpirv],
  [
    { bindings: { Uniforms: { binding: 2 } } },
    "'Uniforms' and 'B' are both at binding 2",
    fragment('uniform vec4 a; layout(binding = 2) uniform B { vec4 b; };', 'o = a + b;'),
  ],
  [
    { bindings: { A: { binding: 1 }, B: { binding: 2 } } },
    "'A' and 'B' are one resource",
    fragment('layout(binding = 0) buffer A { vec4 a; }; layout(binding = 0) buffer B { vec4 b; };', 'o = a++ + b;'),
  ],
  [
    { uniformBuffers: { a: { uniforms: { tint: 4 } } } },
    "'tint' cannot be at offset 4 of 'a': std140 puts 'vec3' at a multiple of 16",
  ],
  [
    { uniformBuffers: { a: { uniforms: { w: 0, scale: 12 } } } },
    "'scale' cannot be at offset 12 of 'a': 'w' ends at 48",
  ],
  [{ uniformBuffers: { a: { uniforms: ['w'] }, b: { uniforms: { w: 0 } } } }, "'w' is listed in 'a' and again in 'b'"],
  [{ uniformBuffers: { Camera: { uniforms: ['w'] } } }, "'Camera' is both a block and one of 'uniformBuffers'"],
  [{ uniformBuffers: { a: {} } }, "option 'uniformBuffers.a.uniforms' must be an object"],
  [
    { uniformBuffers: { a: { uniforms: ['d'], packing: 'std430' } } },
    "'d' holds doubles",
    fragment('uniform double d[2];', 'o = vec4(d[1]);'),
    emitSpirv,
  ],
  [{ singleModule: true, entryPoints: { vertex: 'a', fragment: 'a' } }, "two entry points named 'a'"],
  [
    { singleModule: true, bindings: { A: { name: 'a' }, B: { name: 'a' } } },
    "the stages have different resources named 'a'",
    {
      vertex: 'uniform A { vec4 a; }; void main() { gl_Position = a; }',
      ...fragment('uniform B { vec4 b; };', 'o = b;'),
    },
  ],
  [{ attributes: { turn: { location: 0 }, size: { location: 1 } } }, "'turn' and 'size' are both at location 1"],
  [{ varyings: { uv: { location: 3 }, fade: { location: 3 } } }, 'are both at location 3'],
])('refuses %j', (options, message, sources = PAIR, emit = emitWgsl) => {
  const [diagnostic] = emit(programOf(sources), options).diagnostics;
  expect(diagnostic.code).toBe('invalid-option');
  expect(diagnostic.message).toMatch(message);
});

describe('singleModule', () => {
  it('declares once what the stages share, with the directives first', () => {
    const head = 'layout(constant_id = 3) const int N = 2; layout(binding = 0) uniform B { vec4 b; };';
    const sources = {
      api: 'vulkan',
      vertex: `${head} void main() { gl_Position = b * N; }`,
      fragment: fragment(head, 'if (gl_FragCoord.x > b.x) o = dFdx(gl_FragCoord) * N;').fragment,
    };
    const { stages, layout } = emitted({ singleModule: true }, sources);
    expect(stages.vertex.code).toBe(stages.fragment.code);
    expect(stages.vertex.code).toMatch(/^diagnostic/);
    expect(stages.vertex.code.match(/struct B\w*|@binding|@id|fn \w+/g)).toEqual([
      'struct B',
      '@id',
      '@binding',
      'fn vertexMain',
      'fn fragmentMain',
    ]);
    expect(layout.entryPoints).toEqual({ vertex: 'vertexMain', fragment: 'fragmentMain' });
  });

  it('has one source map for both files', () => {
    const { code, sourceMap } = emitted({ singleModule: true, sourceMap: true }).stages.fragment;
    expect(code).toBe(emitted({ singleModule: true }).stages.vertex.code);
    expect(sourceMap.sources).toEqual(['test.vertex', 'test.fragment']);
    expect(sourceMap.mappings.split(';')).toHaveLength(code.split('\n').length);
  });
});

describe('stageFunctions', () => {
  const listed = (values) =>
    values.map(({ source = 'output', name, emittedType }) => `${source} ${name}: ${emittedType}`);

  it("hands over GLSL's own variables, with those for points", () => {
    const sources = {
      vertex: 'in mat2 turn; uniform bool on; void main() { gl_Position = vec4(turn); gl_PointSize = float(on); }',
      fragment: fragment('uniform sampler2D map;', 'o = texture(map, gl_PointCoord);').fragment,
    };
    const { vertex, fragment: last } = emitted({ stageFunctions: true }, sources).stages;
    expect(listed([...vertex.function.parameters, ...vertex.function.outputs]).sort()).toEqual([
      'input turn: mat2x2f',
      'output gl_PointSize: f32',
      'output gl_Position: vec4f',
      'uniform on: u32',
    ]);
    expect(listed(last.function.parameters).sort()).toEqual([
      'input gl_PointCoord: vec2f',
      'sampler map: sampler',
      'texture map: texture_2d<f32>',
    ]);
  });

  it('puts the prefix on every name at module scope, and leaves storage bound', () => {
    const compute = `layout(local_size_x = 1) in; layout(std430) buffer Data { int data[]; }; int count;
      void add() { data[gl_GlobalInvocationID.x] += ++count; } void main() { add(); }`;
    const stage = emitted({ stageFunctions: true, prefix: 'a_', optimize: false }, { compute }).stages.compute;
    const names = [...stage.code.matchAll(/(?:fn|struct|var<.+>) (\w+)/g)].map(([, name]) => name);
    expect(names).toEqual(['a_Data', 'a_data', 'a_count', 'a_add', 'a_computeMain']);
    expect(stage.function).toMatchObject({ emittedName: 'a_computeMain', emittedReturnType: 'void', outputs: [] });
  });
});
