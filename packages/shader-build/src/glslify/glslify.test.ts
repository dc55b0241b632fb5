import { formatDiagnostics } from '@tepui/compiler';
import { expect, test } from 'vitest';
import { emptyFootprint } from '../files/footprint';
import { createIncludes } from '../files/includes';
import { readText } from '../files/read';
import { createBuilder } from '../program/builder';
import { createProject, type Project } from '../testing/project';

const require = (text: string) => `#pragma glslify: ${text.replace(/ = (.*)/, ' = require($1)')}\n`;
const exported = (name: string, code: string) => `${code}\n#pragma glslify: export(${name})\n`;
const shader = (head: string, value: string) =>
  `precision highp float;\n${head}\nvoid main() { gl_FragColor = vec4(${value}); }`;

async function build({ path }: Project, cache?: string) {
  const footprint = emptyFootprint();
  const includes = createIncludes({ footprint }, path('a.frag'));
  const files = [{ ...readText(path('a.frag')), stage: 'fragment' as const }];
  const built = await createBuilder(cache)({
    files,
    settings: {},
    targets: ['wgsl'],
    emit: { keepFunctions: false },
    include: includes.resolve,
  });
  const said = built.ok ? built.emitted.wgsl.stages.fragment.code : formatDiagnostics(built.diagnostics);
  return { said, footprint, found: [...includes.found] };
}

const TWO = exported('two', 'const float k = 2.0;\nfloat two() { return k; }');
const SCALE = exported('scale', 'float scale(float x) { return x * by; }');

test.each([
  ['an export under another name', require('f = ./two'), 'f()', {}, 2],
  ['a global that the shader has too', `${require("f = './two.glsl'")}const float k = 3.0;`, 'f() * k', {}, 6],
  [
    'a local with the name of the export',
    `${require('f = ./two')}float g(float two) { return two + f(); }`,
    'g(1.0)',
    {},
    3,
  ],
  [
    'a local with the name of the alias',
    `${require('f = ./two')}float g() { float f = f(); return f * f; }`,
    'g()',
    {},
    4,
  ],
  ['an alias in a macro', `${require('f = ./two')}#define F f()`, 'F', {}, 2],
  ['a module that is required twice', require('f = ./two') + require('g = ./two'), 'f() + g()', {}, 4],
  [
    'two sets of arguments',
    require('f = ./scale, by = 2.0') + require('g = ./scale, by=max(1., 3.)'),
    'f(g(1.0))',
    {},
    6,
  ],
  ['a member as an argument', `const vec2 v = vec2(1, 7);\n${require('f = ./scale, by = v.y')}`, 'f(1.0)', {}, 7],
  [
    'an argument that is passed on',
    require('t = ./two') + require('f = ./m, source = t'),
    'f(4.0)',
    { 'm.glsl': exported('s', require('s = ./scale, by = source()')) },
    8,
  ],
  [
    'locals and members with the name of a parameter',
    require('f = ./m, n = 3.0'),
    'f()',
    {
      'm.glsl': exported(
        'm',
        `struct S { float a, n; };\nfloat g(float a, float n) { return n; }
        float m() { float s = 0.0; for (float n = 0.0; n < 2.0; n++) s += n; { float a, n = 1.0; s += n; }
          return s + g(0.0, 1.0) + S(0.0, 1.0).n + n; }`,
      ),
    },
    7,
  ],
  [
    'structs and macros over clashing globals',
    `${require('T = ./m')}${require('f = ./two')}struct S { int i; };`,
    'T(K).k + f()',
    { 'm.glsl': exported('S', 'const float j = 1.0, k = 5.0;\n#define K k\nstruct S { float k; };') },
    7,
  ],
  [
    'an overload of a built-in function',
    require('f = ./m'),
    'f() + mod(3.0, 2.0)',
    { 'm.glsl': exported('m', 'float mod(bool b) { return 1.0; }\nfloat m() { return mod(true) + mod(5.0, 3.0); }') },
    4,
  ],
  ['the macro GLSLIFY', `${require('f = ./two')}// ${require('g = none')}`, 'f() * float(GLSLIFY)', {}, 2],
  ['a copied file', "#pragma glslify: import('./lib/m')", 'f()', { 'lib/m.glsl': require('f = ../two') }, 2],
  [
    'includes, with CRLF',
    require('f = ./lib'),
    'f()',
    { 'lib/index.glsl': '\ufeff#include "../two.glsl"\r\n#pragma glslify: export(two) // it\r\n' },
    2,
  ],
  [
    'packages',
    require('f = p') + require('g = q/sub'),
    'f() + g()',
    {
      'node_modules/p/package.json': '{ "main": "a.js", "glslify": "src/m", "dependencies": { "q": "1" } }',
      'node_modules/p/src/m.glsl': exported(
        'm',
        `${require('q = q')}float m() { return q(3.0); }`.replace('(q)', '(q, by = 2.0)'),
      ),
      'node_modules/q/package.json': '{ "main": "a.js" }',
      'node_modules/q/index.glsl': SCALE,
      'node_modules/q/sub.frag': TWO,
    },
    8,
  ],
])('bundles %s', async (_, head, value, files, result) => {
  const project = createProject({ 'a.frag': shader(head, value), 'two.glsl': TWO, 'scale.glsl': SCALE, ...files });
  expect((await build(project)).said).toContain(`vec4f(${result}.0)`);
});

test("keeps the name of a module's uniform", async () => {
  const module = exported('m', 'uniform float u_time;\nfloat m() { return u_time; }');
  const project = createProject({ 'a.frag': shader(require('f = ./m'), 'f()'), 'm.glsl': module });
  expect((await build(project)).said).toMatch(/\bu_time: f32/);
});

test.each([
  [require('f = ./none'), '', /cannot require '.\/none'[\s\S]*a\.frag:2:30/],
  [require('f = ./m'), exported('m', 'float k; \\\n\nfloat m() { return k + oops; }'), /'oops'[\s\S]*m\.glsl:3:24/],
  [require('f = ./m, by = oops'), exported('m', 'float m() { return by; }'), /'oops'[\s\S]*a\.frag:2:40/],
  [`${require('f = ./m')}float g() { return f() + oops; }`, TWO, /a\.frag:3:26/],
  [require('f = ./m'), 'float m;', /m\.glsl' exports nothing/],
  [require('f = ./m'), exported('n', 'float m;'), /'n' is exported[\s\S]*m\.glsl:2:25/],
  [require('f = ./m'), exported('m', require('m = ./m')), /without end[\s\S]*m\.glsl:1:/],
  [require('f = ./m, 3'), TWO, /expected an argument/],
  ['#pragma glslify: f = require(./m', TWO, /lacks a '\)'/],
  ['#pragma glslify: require(./m)', TWO, /cannot be read/],
  [require('f = ./.env'), '', /hidden file/],
  [require('f = p'), TWO, /the package 'p' may read/],
  [require('f = q'), TWO, /hidden file/],
])('refuses %j with %j', async (head, module, message) => {
  const project = createProject({
    'a.frag': shader(head, 'f()'),
    'm.glsl': module,
    '.env': TWO,
    'node_modules/p/index.glsl': exported('f', require('f = ../../m')),
    'node_modules/q/package.json': '{ "main": "../../.env" }',
  });
  expect((await build(project)).said).toMatch(message);
});

test('a module is a dependency, and is in the key of the cache', async () => {
  globalThis.COMPILER_BUILD = 'test';
  const project = createProject({ 'a.frag': shader(require('f = ./two'), 'f()'), 'two.glsl': TWO });
  await build(project, project.path('.cache'));
  const { found, footprint } = await build(project, project.path('.cache'));
  expect(found).toEqual([readText(project.path('two.glsl')).path]);
  expect([...footprint.files.keys()]).toContain(project.path('two.glsl'));
  project.write('two.glsl', TWO.replace('2.0', '9.0'));
  expect((await build(project, project.path('.cache'))).said).toContain('vec4f(9.0)');
});
