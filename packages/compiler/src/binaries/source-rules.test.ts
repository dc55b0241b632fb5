import { readFileSync } from 'node:fs';
import { arrayOf, builtinType, NO_QUALIFIERS, walkStatements } from '@tepui/glsl-ir';
import { loadProgram, saveProgram } from '@tepui/program-binary';
import { describe, expect, test } from 'vitest';
import { readContainer, writeContainer } from '../../../program-binary/src/container/container';
import { compile, emitGlsl, emitSpirv, emitWgsl, link } from '../index';

/** Each shader is a stage, a source and perhaps more options. */
function programOf(shaders, api, options = {}) {
  const compiled = shaders.map(([stage, source, rest]) =>
    compile(source.startsWith('#version') ? source : `#version 460\n${source}`, { stage, api, ...rest }),
  );
  const linked = link(
    compiled.map(({ shader }) => shader),
    { separable: shaders.length === 1, ...options },
  );
  expect([...compiled, linked].flatMap(({ ok, diagnostics }) => (ok ? [] : diagnostics))).toEqual([]);
  return linked.program;
}

function complaintAbout(bytes) {
  const loaded = loadProgram(bytes);
  const { diagnostics } = loaded.ok ? emitSpirv(loaded.program) : loaded;
  return diagnostics.find(({ code }) => code === 'invalid-binary')?.message;
}

/** What loading or emitting says of a program whose last stage was changed before it was saved. */
function complaintOf(shaders, api, change) {
  const program = programOf(shaders, api);
  expect(complaintAbout(saveProgram(program))).toBeUndefined();
  const stage = program.stages.at(-1);
  const placed = Object.fromEntries(stage.globals.map((global) => [global.variable.name, global]));
  const parts = {
    stage,
    placed,
    ...Object.fromEntries(stage.globals.map(({ variable }) => [variable.name, variable])),
  };
  const note = (node) => (parts[node.kind] ??= node);
  walkStatements(stage.functions.at(-1).body, note, note);
  change(parts);
  return complaintAbout(saveProgram(program));
}

const qualify = (declared, more) => Object.assign(declared, { qualifiers: { ...declared.qualifiers, ...more } });
const withoutExtensions = ({ stage }) => stage.language.extensions.clear();

const COMPUTE = `layout(local_size_x = 1) in; layout(binding = 1, r32ui) uniform uimage2D picture; uniform sampler2D s;
  buffer B { uint n; } b; uniform vec2 first, second;
  void main() { b.n = uint(textureOffset(s, first + second, ivec2(1)).x); imageStore(picture, ivec2(0), uvec4(b.n)); }`;
const FRAGMENT = `#extension GL_ARB_fragment_shader_interlock : require
  flat in int n; out vec4 color;
  void main() { beginInvocationInterlockARB(); color = vec4(gl_FrontFacing) * n; gl_SampleMask[0] = 1; }`;
const MATRICES = `#extension GL_KHR_cooperative_matrix : require
  layout(constant_id = 0) const int N = 8; buffer B { float kept[]; } b;
  void main() { coopmat<float, 3, N, 8, 0> tiles[2]; tiles[0][0] = 1.0; coopMatStore(tiles[0], b.kept, 0, 8, 0); }`;
const SIZED = `#extension GL_EXT_shader_explicit_arithmetic_types : require
  layout(constant_id = 0) const int N = 2; shared float row[N]; shared float16_t h; void main() { row[0] = h; }`;
const RAYS = `#extension GL_EXT_ray_tracing : require
  layout(location = 1) callableDataEXT float data; rayPayloadInEXT float hit; float own;
  void main() { executeCallableEXT(0u, 1); hit = own; }`;
const MESH = `#extension GL_EXT_mesh_shader : require
  layout(triangles, max_vertices = 3, max_primitives = 1) out; void main() {}`;

describe('a binary is held to the rules of source', () => {
  test.each([
    ['gl_MaxImageUnits allows at most 31', ({ picture }) => qualify(picture, { binding: 32 })],
    ['is not where its layout puts it', ({ placed }) => Object.assign(placed.picture, { binding: 32 })],
    ["'r32ui' on a member of a buffer block needs", ({ b }) => qualify(b.type.fields[0], { format: 'r32ui' })],
    ["cannot assign to 'b': it is readonly", ({ b }) => qualify(b.type.fields[0], { readonly: true })],
    ["cannot read 'b': it is writeonly", ({ b }) => qualify(b.type.fields[0], { writeonly: true })],
    ["'imageStore' cannot take 'picture'", ({ picture }) => qualify(picture, { readonly: true })],
    ["'b' cannot have 'bindless' as true", ({ b }) => qualify(b, { bindless: true })],
    ['must be from -8 to 7', ({ builtin }) => Object.assign(builtin.args[2], { values: [8, 0] })],
    ["the keyword 'bool' is used as a name", ({ b }) => Object.assign(b.type.fields[0], { name: 'bool' })],
    ["'gl_n' cannot be declared", ({ b }) => Object.assign(b.type.fields[0], { name: 'gl_n' })],
    ["'main' is already declared", ({ second }) => Object.assign(second, { name: 'main' })],
    ["cannot have the precision 'lowp'", ({ second }) => Object.assign(second, { precision: 'lowp' })],
    ['gl_MaxComputeWorkGroupSize', ({ stage }) => Object.assign(stage.layout, { workgroupSize: [1, 1, 4096] })],
    ["cannot have the layout 'depth'", ({ stage }) => Object.assign(stage.layout, { depth: 'depth_less' })],
  ])('in a compute shader: %s', (complaint, change) =>
    expect(complaintOf([['compute', COMPUTE]], 'gl', change)).toContain(complaint),
  );

  test.each([
    ["'n' must be 'flat'", ({ n }) => Object.assign(n, { qualifiers: NO_QUALIFIERS })],
    ["'set' cannot be used on an output", ({ color }) => qualify(color, { set: 0 })],
    ["'gl_FrontFacing' cannot have 'sampling'", (parts) => qualify(parts.gl_FrontFacing, { sampling: 'sample' })],
    [
      "'gl_SampleMask' cannot be",
      (parts) => Object.assign(parts.gl_SampleMask, { type: arrayOf(builtinType('int'), 9) }),
    ],
    [
      "cannot write both 'gl_FragColor' and 'color'",
      ({ stage, placed }) => {
        stage.language = { ...stage.language, compatibility: true };
        const variable = { ...placed.color.variable, name: 'gl_FragColor', builtin: true };
        stage.globals.push({ ...placed.gl_SampleMask, variable });
      },
    ],
    ['needs GL_ARB_fragment_shader_interlock', withoutExtensions],
    ['twice', ({ stage, evaluate }) => stage.functions.at(-1).body.push(evaluate)],
  ])('in a fragment shader: %s', (complaint, change) =>
    expect(complaintOf([['fragment', FRAGMENT]], 'gl', change)).toContain(complaint),
  );

  test.each([
    ['needs GL_KHR_cooperative_matrix', 'compute', MATRICES, withoutExtensions],
    ["no specialization constant 'N'", 'compute', MATRICES, ({ N }) => Object.assign(N, { name: 'M' })],
    ['it is readonly', 'compute', MATRICES, ({ b }) => qualify(b.type.fields[0], { readonly: true })],
    ['greater than zero, but is 0', 'compute', SIZED, ({ N }) => Object.assign(N.initializer, { values: [0] })],
    ["'float16_t' needs", 'compute', SIZED, withoutExtensions],
    ['has the location 1', 'miss', RAYS, ({ data }) => Object.assign(data, { qualifiers: NO_QUALIFIERS })],
    ["only one 'rayPayloadInEXT'", 'miss', RAYS, ({ own }) => Object.assign(own, { mode: 'rayPayloadInEXT' })],
    ["'max_vertices' is 0", 'mesh', MESH, ({ stage }) => Object.assign(stage.layout, { verticesOut: 0 })],
  ])('under Vulkan: %s', (complaint, stage, source, change) =>
    expect(complaintOf([[stage, source]], 'vulkan', change)).toContain(complaint),
  );

  const PAIR = [
    ['vertex', '#version 100\nuniform float k; varying vec2 uv; void main() { uv = vec2(k); }'],
    [
      'fragment',
      '#version 100\nuniform highp float k; varying lowp vec2 uv; void main() { gl_FragColor = uv.xyxy * k; }',
    ],
  ];
  test.each([
    ["'centroid' needs", ({ uv }) => qualify(uv, { sampling: 'centroid' })],
    ['has no matching output', ({ uv }) => Object.assign(uv, { name: 'other' })],
    ['different precisions', ({ k }) => Object.assign(k, { precision: 'mediump' })],
  ])('in two stages: %s', (complaint, change) => expect(complaintOf(PAIR, 'webgl1', change)).toContain(complaint));

  test.each([
    ['gl_TexCoord', ({ gl_TexCoord }) => gl_TexCoord],
    ['a buffer', ({ b }) => b.type.fields[0]],
  ])('only a specialisation constant sizes %s', (_, pick) => {
    const source = '#version 460 compatibility\nbuffer B { vec4 all[]; } b; void main() { b.all[0] = gl_TexCoord[0]; }';
    const resize = (parts) => Object.assign(pick(parts), { type: { ...pick(parts).type, lengthConstant: 'b' } });
    expect(complaintOf([['fragment', source]], 'gl', resize)).toMatch(/'gl_TexCoord' cannot be|constant 'b'/);
  });
  test('the members of a block follow one another', () => {
    const shaders = [['vertex', 'out B { vec4 a, b; } o; void main() { o.a = o.b; }']];
    const move = ({ placed }) => Object.assign(placed.o, { memberLocations: [0, 5] });
    expect(complaintOf(shaders, 'gl', move)).toContain('has no place');
  });
  test('two stages declare gl_PerVertex alike', () => {
    const geometry = `layout(points) in; layout(points, max_vertices = 1) out;
      void main() { gl_Position = gl_in[0].gl_Position; }`;
    const shaders = [
      ['vertex', 'void main() { gl_Position = vec4(1); }'],
      ['geometry', geometry],
    ];
    const redeclare = ({ gl_in }) => {
      gl_in.redeclared = true;
      gl_in.type = arrayOf({ ...gl_in.type.element, fields: gl_in.type.element.fields.slice(0, 1) }, 1);
    };
    expect(complaintOf(shaders, 'gl', redeclare)).toContain("'gl_PerVertex' is declared differently");
  });
  test('what has passed in one language has not in another', () => {
    const shaders = [['vertex', '#version 130\nuniform uint n; void main() { gl_Position = vec4(n); }']];
    const lower = ({ stage }) => Object.assign(stage, { language: { ...stage.language, version: 120 } });
    expect(complaintOf(shaders, 'gl', lower)).toContain("'uint' needs GLSL 1.30");
  });
});

test('a binary that breaks a rule reflects, and every emitter refuses it each time', () => {
  const forged = programOf([['fragment', FRAGMENT]], 'gl');
  withoutExtensions({ stage: forged.stages[0] });
  const { program } = loadProgram(saveProgram(forged));
  expect(program.reflection).toEqual(forged.reflection);
  for (const emit of [emitSpirv, emitWgsl, emitGlsl, emitSpirv])
    expect(emit(program)).toMatchObject({ ok: false, diagnostics: [{ code: 'invalid-binary' }] });
});

test('a binary with a section that version 1.0 never wrote gets none of its leniency', () => {
  const forged = programOf([['fragment', FRAGMENT]], 'gl');
  withoutExtensions({ stage: forged.stages[0] });
  const { sections } = readContainer(saveProgram(forged));
  sections.delete('limits');
  expect(complaintAbout(writeContainer(sections.set('later', new Uint8Array(1))))).toContain('needs');
});

describe('a binary still loads', () => {
  // Version 1.0 wrote these, from sources that are now refused.
  test.each(['written-sampler-struct', 'barrier-under-condition', 'invariant-by-pragma'])('with a %s', (name) => {
    const bytes = readFileSync(new URL(`../testing/looser-binaries/${name}.tepui`, import.meta.url));
    const { program, diagnostics } = loadProgram(bytes);
    expect(diagnostics).toEqual([]);
    expect(emitSpirv(program)).toMatchObject({ ok: true });
    expect(complaintAbout(saveProgram(program))).toBeUndefined();
  });

  const HIGH = 'layout(binding = 500) uniform sampler2D s; vec4 get() { return texture(s, vec2(0)); }';
  const MAIN = 'vec4 get(); out vec4 color; void main() { color = get(); }';
  const raised = { resourceLimits: { gl_MaxCombinedTextureImageUnits: 512 } };
  const mixed = () =>
    programOf(
      [
        ['vertex', 'void main() {}'],
        ['fragment', MAIN],
        ['fragment', HIGH, raised],
      ],
      'gl',
    );

  test('if one of its shaders had higher limits than the program', () => {
    const { program } = loadProgram(saveProgram(mixed()));
    expect(emitGlsl(program)).toEqual(emitGlsl(mixed()));
  });
  test("if it does not record its stages' limits, and so again once it is saved", () => {
    const { sections } = readContainer(saveProgram(mixed()));
    expect(sections.delete('limits')).toBe(true);
    const { program } = loadProgram(writeContainer(sections));
    expect(complaintAbout(saveProgram(program))).toBeUndefined();
  });
  test('if a stage is merged from shaders that follow the rules of different versions', () => {
    const old = `#version 120
      invariant varying vec2 uv; uniform sampler2D maps[2]; uniform int sample;
      vec4 get() { return texture2D(maps[sample], uv); }`;
    for (const version of [150, 460]) {
      const program = programOf(
        [
          ['fragment', old],
          ['fragment', `#version ${version}\n${MAIN}`],
        ],
        'gl',
        { separable: true },
      );
      expect(complaintAbout(saveProgram(program))).toBeUndefined();
    }
  });
});
