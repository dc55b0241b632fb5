/** An interface that the host dictates draws what WebGL 2 draws. */
import { emitSpirv, emitWgsl } from '@tepui/compiler';
import { afterAll, expect, test } from 'vitest';
import { buildProgram, closeDrivers, run, runOnDawn, runOnVulkan, toSource } from '../index';
import { unwrap } from '../routes';
import { expectSamePicture } from '../testing/same-picture';

afterAll(closeDrivers);

const targets = ['wgsl', 'spirv'] as const;
const FLOATS = { size: [4, 4], targets: ['rgba32f'] } as const;
const HEADER = '#version 300 es\nprecision highp float; precision highp int;\n';
const webgl2 = (vertex: string, fragment: string) =>
  ({ api: 'webgl2', vertex: HEADER + vertex, fragment: `${HEADER}out vec4 color; ${fragment}` }) as const;
const QUAD = 'in vec4 position; out vec2 uv; void main() { uv = position.xy * 0.5 + 0.5; gl_Position = position; }';
const ramp = (length: number, start = 1) => Array.from({ length }, (_, i) => start + i);
const texture = (start: number) => ({ size: [2, 2], levels: [ramp(16, start).map((n) => n / 255)] });

function expectClose({ targets: [drawn] }, { targets: [wanted] }) {
  expect(new Set(wanted).size).toBeGreaterThan(4);
  expect(drawn).toEqual(wanted.map((value) => expect.closeTo(value, 2)));
}

test.each(targets)("coordinates: 'unchanged' hands %s the position as it is written", (target) => {
  const withDepth = (z: string) =>
    webgl2(
      `in vec4 position; out vec2 p; void main() { p = position.xy; gl_Position = vec4(p, ${z}, 1.0); }`,
      'in vec2 p; void main() { color = vec4(p, gl_FragCoord.z, gl_FrontFacing); }',
    );
  // The orientation only tells the comparison that WebGPU's rows come top first.
  const emit = { coordinates: 'unchanged', orientation: target === 'wgsl' ? 'canvas' : 'offscreen' } as const;
  return expectSamePicture(
    withDepth('p.x * 0.25 + 0.5'),
    {},
    { targets: [target], emit, reference: withDepth('p.x * 0.5') },
  );
});

test('resources are read from the places that the host gives them', () =>
  expectSamePicture(
    webgl2(
      QUAD,
      `in vec2 uv; uniform sampler2D map, maps[2]; uniform float gain; uniform Look { vec4 tint; };
       void main() { color = (texture(map, uv) + texture(maps[0], uv) * 2.0 + texture(maps[1], uv.yx) * 4.0) * gain + tint; }`,
    ),
    {
      uniforms: { gain: 3, tint: ramp(4) },
      textures: { map: { ...texture(10), filter: 'nearest' }, 'maps[0]': texture(60), 'maps[1]': texture(120) },
    },
    {
      targets,
      emit: {
        bindings: {
          map: { group: 1, binding: 4, name: 'uv', sampler: { group: 0, binding: 9, name: 'uSampler' } },
          maps: { group: 2, binding: 1 },
          Uniforms: { group: 1, binding: 0 },
          Look: { group: 0, binding: 3, name: 'out' },
        },
      },
    },
  ));

test.each(['std140', 'std430'] as const)('uniforms of every shape are read from a buffer packed as %s', (packing) => {
  const shown = ['f[0], f[1], f[2], f[i]', 'v[i], v[2]', 'm[0], m[i & 1]', 'n[i], u.y, on[i & 1], !on[0]'];
  shown.push('s[i & 1].a, s[1].b[i], s[0].c', 'm3[i], m3[1][i]', 'first(s[1]), late, f[i + big], big');
  return expectSamePicture(
    webgl2(
      'in vec4 position; uniform float f[3]; out float late; void main() { late = f[1]; gl_Position = position; }',
      `struct S { float a; float b[3]; vec2 c; };
       uniform float f[3]; uniform vec2 v[3]; uniform mat2 m; uniform int n[3], big; uniform uvec2 u; uniform bool on[2];
       uniform S s[2]; uniform mat3 m3; in float late;
       float first(S item) { return item.b[0]; }
       void main() {
         int i = int(gl_FragCoord.y);
         ${shown.map((text, x) => `if (int(gl_FragCoord.x) == ${x}) color = vec4(${text});`).join('\n')}
       }`,
    ),
    {
      size: [shown.length, 3],
      uniforms: {
        ...{
          f: ramp(3),
          v: ramp(6, 10),
          m: ramp(4, 20),
          n: ramp(3, -2),
          u: [30, 31],
          on: [0, 1],
          m3: ramp(9, 40),
          big: 5,
        },
        ...{ 's[0].a': 50, 's[0].b': ramp(3, 51), 's[0].c': [54, 55], 's[1].a': 60, 's[1].b': ramp(3, 61) },
      },
    },
    {
      targets,
      emit: {
        uniformBuffers: {
          many: { uniforms: ['big', 'f', 'v', 'm', 'n', 'on', 's', 'm3'], packing },
          one: { uniforms: { u: 24 }, packing },
        },
      },
    },
  );
});

test.each(targets)('%s reads the bytes of a host that packs an array of floats tightly', async (target) => {
  const shaders = webgl2(
    QUAD,
    'in vec2 uv; uniform float a, w[3]; uniform vec2 b; void main() { color = vec4(w[0], w[int(uv.x * 3.0)], b * uv + a); }',
  );
  const wanted = await run('source', shaders, { ...FLOATS, uniforms: { a: 1, w: [2, 3, 4], b: [5, 6] } });
  const emit = { uniformBuffers: { look: { uniforms: { a: 0, w: 4, b: 24 }, packing: 'std430' } } } as const;
  const buffers = { look: new Float32Array([1, 2, 3, 4, -1, -1, 5, 6]) };
  expectClose(await run(target, shaders, { ...FLOATS, buffers }, { emit }), wanted);
});

test.each([
  ['wgsl', emitWgsl, runOnDawn],
  ['spirv', emitSpirv, runOnVulkan],
])('stages that are compiled apart to %s fit together', async (_, emit, draw) => {
  const { vertex, fragment, api } = webgl2(
    `in vec4 position; in mat2 turn; uniform float a, both; out vec2 uv; out float unread, fade; out vec3 rows[2];
     vec2 turned() { return turn * position.xy; }
     void main() {
       uv = turned(); unread = 9.0; fade = a * both; rows = vec3[](position.xyx, position.yyx); gl_Position = position;
     }`,
    `in vec3 rows[2]; in float fade; in vec2 uv; uniform float both, b;
     void main() { color = vec4(uv + rows[1].xz, fade + rows[0].y, b * both); }`,
  );
  const job = { ...FLOATS, attributes: { turn: ramp(4) }, uniforms: { a: 2, both: 3, b: 5 } };
  const options = {
    attributes: { position: { location: 5, name: 'position' }, turn: { location: 0, name: 'aTurn' } },
    varyings: { uv: { location: 1, name: 'vUv' }, fade: { location: 0 }, rows: { location: 6, name: 'vRows' } },
    uniformBuffers: { shared: { uniforms: { b: 0, both: 4, a: 8 } } },
    bindings: { shared: { group: 0, binding: 2 } },
  };
  const [first, second] = [{ vertex }, { fragment }].map((stage) =>
    unwrap(emit(buildProgram(toSource({ api, ...stage }), { separable: true }), options)),
  );
  const members = [first, second].flatMap(({ layout }) => layout.buffers[0].members);
  const layout = {
    ...first.layout,
    entryPoints: { vertex: 'main', fragment: 'main' },
    outputs: second.layout.outputs,
    buffers: [{ ...first.layout.buffers[0], stages: ['vertex', 'fragment'], members }],
  };
  const [drawn] = await draw({ stages: { ...first.stages, ...second.stages }, layout }, [job]);
  expectClose(drawn, await run('source', { api, vertex, fragment }, job));
});

const LIT = webgl2(
  `struct Light { vec3 color; float target[2]; bool on; };
   in vec4 position; uniform Light lights[2]; uniform sampler2D map; out vec2 uv; flat out int id;
   float total = 1.0;
   void pass() { uv = position.xy * 0.5 + 0.5; uv *= total * lights[1].target[1] + textureLod(map, vec2(0), 0.0).x; }
   void main() { id = 3 + gl_InstanceID; pass(); gl_Position = position; }`,
  `struct Light { vec3 color; float target[2]; bool on; };
   uniform Light lights[2]; uniform sampler2D map, maps[2]; uniform Look { vec4 tint; float gains[2]; };
   in vec2 uv; flat in int id;
   float total = 2.0;
   vec4 pass(int i) { return lights[i].on ? texture(map, uv) * lights[i].target[i] : texture(maps[1], uv) * gains[i]; }
   void main() {
     color = tint + pass(int(gl_FragCoord.x) % 2) * total;
     if (uv.x > 0.5) return;
     color += vec4(lights[0].color, id) + pass(1) + texture(maps[0], uv);
   }`,
);
const LIT_JOB = {
  ...FLOATS,
  uniforms: {
    ...{ 'lights[0].color': ramp(3), 'lights[0].target': [4, 5], 'lights[0].on': [1], tint: ramp(4, 7), gains: [2, 3] },
    ...{ 'lights[1].color': ramp(3), 'lights[1].target': [6, 0.75], 'lights[1].on': [0] },
  },
  textures: { map: texture(10), 'maps[0]': texture(60), 'maps[1]': texture(120) },
};

test('both stages draw from one module', () =>
  expectSamePicture(LIT, LIT_JOB, {
    targets: ['wgsl'],
    emit: { singleModule: true, bindings: { map: { name: 'uv' }, Uniforms: { name: 'loose' } } },
  }));

/** A host's own entry points, written from the descriptions alone. It knows the uniforms' values, and binds the textures. */
function hostModule({ stages: { vertex, fragment }, layout }, uniforms): string {
  const bindings = new Map<string, string>();
  const literal = ({ name, emittedType }) => `${emittedType}(${uniforms[name]})`;
  const call = ({ emittedName, parameters }, inputs) => {
    const lines = parameters.map((parameter, i) => {
      const { name, source, emittedType, members } = parameter;
      if (source === 'input') return `let a${i} = ${inputs[name] ?? `v.${name}`};`;
      if (members)
        return `var a${i}: ${emittedType};${members.map((item) => `a${i}${item.path} = ${literal(item)};`).join('')}`;
      if (source === 'uniform') return `let a${i} = ${literal(parameter)};`;
      const { group, binding } = layout[`${source}s`].find((item) => item.name === name);
      bindings.set(`b${binding}`, `@group(${group}) @binding(${binding}) var b${binding}: ${emittedType};`);
      return '';
    });
    const args = parameters.map(({ name, source }, i) =>
      lines[i] ? `a${i}` : `b${layout[`${source}s`].find((item) => item.name === name).binding}`,
    );
    return `${lines.join('\n')}\nlet out = ${emittedName}(${args});`;
  };
  const member = ({ outputs }, wanted) => `out.${outputs.find(({ name }) => name === wanted).member}`;
  const varyings = fragment.function.parameters.filter(({ name }) =>
    layout.varyings.some((slot) => slot.name === name),
  );
  const fields = varyings.map(
    ({ name, interpolation = '', emittedType }, i) => `@location(${i}) ${interpolation} ${name}: ${emittedType}`,
  );
  return `${vertex.code}
    struct Varyings { @builtin(position) gl_FragCoord: vec4f, ${fields} }
    @vertex fn vs(@location(0) position: vec4f, @builtin(instance_index) instance: u32) -> Varyings {
      ${call(vertex.function, { position: 'position', gl_InstanceID: 'i32(instance)' })}
      return Varyings(${['gl_Position', ...varyings.map(({ name }) => name)].map((name) => member(vertex.function, name))});
    }
    @fragment fn main(v: Varyings) -> @location(0) vec4f { ${call(fragment.function, {})} return ${member(fragment.function, 'color')}; }
    ${[...bindings.values()].join('\n')}`;
}

test.each([true, false])('a host calls the stages as plain functions (optimize: %s)', async (optimize) => {
  const options = { optimize, stageFunctions: true, singleModule: true, prefix: 'glsl_' };
  const emitted = unwrap(emitWgsl(buildProgram(toSource(LIT)), options));
  expect(emitted.stages.vertex.code).not.toMatch(/@(group|location|builtin|vertex|fragment)/);
  const code = hostModule(emitted, LIT_JOB.uniforms);
  const layout = { ...emitted.layout, buffers: [], entryPoints: { vertex: 'vs', fragment: 'main' } };
  const [drawn] = await runOnDawn({ stages: { vertex: { code }, fragment: { code } }, layout }, [LIT_JOB]);
  expectClose(drawn, await run('source', LIT, LIT_JOB));
});
