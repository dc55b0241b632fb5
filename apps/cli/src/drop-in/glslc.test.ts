import { expect, test } from 'vitest';
import { useTepui } from '../testing/tepui';

const createProject = useTepui();

const EMPTY = '#version 450\nvoid main() {}\n';
const SILENT = { status: 0, stdout: '', stderr: '' };
const fragment = (head, color = '1') =>
  `#version 450\n${head}\nlayout(location = 0) out vec4 o;\nvoid main() { o = vec4(${color}); }\n`;

/** The operand of one decoration, by the name of each variable that has it. */
const decorations = (assembly, name) =>
  Object.fromEntries(
    [...assembly.matchAll(new RegExp(`OpDecorate %(\\w+) ${name} (\\d+)`, 'g'))].map(([, id, n]) => [id, Number(n)]),
  );

test.each([
  ['in/a.vert', ['a.spv']],
  ['-c in/a.vert in/b.glsl', ['a.vert.spv', 'b.spv']],
  ['-S -c in/a.vert -MD', ['a.vert.spvasm', 'a.vert.spvasm.d']],
  ['-MD in/a.vert -oout/x', ['out/x', 'out/x.d']],
  ['-M in/a.vert -MF rule', ['rule']],
])('glslc %s writes %j', (line, names) => {
  const { run, list } = createProject({ 'in/a.vert': EMPTY, 'in/b.glsl': `${EMPTY}#pragma shader_stage(vertex)\n` });
  expect(run(`glslc ${line}`)).toEqual(SILENT);
  expect(list('.').filter((name) => !name.startsWith('in/'))).toEqual(names);
});

test('the version, the format, the optimiser and the debug information follow the flags', () => {
  const { run } = createProject({ 'a.frag': fragment('float one() { return 1.0; }', 'one()') });
  const output = (flags) => run(`glslc a.frag -o - ${flags}`).stdout;
  expect(output('-mfmt=c')).toMatch(/^\{0x07230203,0x00010000,\w+,\w+,\n[^}]+\}\n$/);
  expect(output('-mfmt=num --target-env=vulkan1.2')).toMatch(/^0x07230203,0x00010500,/);
  expect(output('-S --target-spv=spv1.4')).toMatch(/Version: 1\.4.*OpName %o "o".*OpFunctionCall/s);
  expect(output('-S -Os')).not.toMatch(/OpName|OpLine|OpFunctionCall/);
  expect(output('-S -g -O')).toMatch(/OpString "a\.frag".*OpName.*OpLine %\d+ 4 /s);
});

test('a macro with no value is empty, and a rule names what was included', () => {
  const files = { 'a.frag': fragment('#include "k.h"', 'K SIGN 2'), 'my lib/k.h': '#define K TWICE(3) +' };
  const { run, path } = createProject(files);
  const flags = ['glslc', '-DSIGN', '-DTWICE(x)=2*x', 'a.frag', '-I'];
  expect(run([...flags, 'my lib', '-E']).stdout).toMatch(/vec4\(2 \* 3 \+ 2\)/);
  expect(run([...flags, 'my lib', '-M']).stdout).toBe('a.frag.spv: a.frag my\\ lib/k.h\n');
  expect(run([...flags, path('my lib'), '-M', '-MT', '$(OUT)']).stdout).toBe(
    `$(OUT): a.frag ${path('my\\ lib/k.h')}\n`,
  );
});

test('messages follow the #line directives that are obeyed, in each file', () => {
  const source = [
    '#version 450',
    '#line 40 "dir//first.x"',
    '#include "b.h"',
    '#if 0',
    '#line 900',
    '#endif',
    '/*',
    '#line 800',
    '*/ float a = A;',
    '#line 7 // and the name stays',
    'float c = C;',
    '#line 5 3',
    'void main() { D; }',
  ];
  const { run, list } = createProject({ 'a.vert': source.join('\r\n'), 'b.h': 'float e = E;\n#line 20\nfloat b = B;' });
  const { status, stderr } = run('glslc a.vert');
  expect(stderr.replace(/ is not declared.*/g, '').split('\n')).toEqual([
    "b.h:1: error: 'E'",
    "b.h:20: error: 'B'",
    "dir//first.x:46: error: 'A'",
    "dir//first.x:7: error: 'C'",
    "3:5: error: 'D'",
    '5 errors generated.',
    '',
  ]);
  expect([status, list('.')]).toEqual([1, ['a.vert', 'b.h']]);
});

test('a warning can be hidden or made an error, and one bad file does not stop the next', () => {
  const { run, list } = createProject({ 'a.frag': fragment('#extension GL_NONE_such : enable'), 'b.vert': EMPTY });
  const text = "'#extension' : extension not supported: GL_NONE_such (it is not supported when the API is 'vulkan')";
  expect(run('glslc -c -Werror a.frag b.vert')).toMatchObject({
    status: 1,
    stderr: `a.frag:2: error: ${text}\n1 error generated.\n`,
  });
  expect(list('.')).toEqual(['a.frag', 'b.vert', 'b.vert.spv']);
  expect(run('glslc a.frag')).toEqual({ ...SILENT, stderr: `a.frag:2: warning: ${text}\n1 warning generated.\n` });
  expect(run('glslc a.frag -w -Werror')).toEqual(SILENT);
});

test('-std overrides the version of what comes from standard input', () => {
  const { run } = createProject();
  const { stdout, stderr } = run('glslc -std=310es -fshader-stage=compute -E -', { input: `// x\n${EMPTY}` });
  expect(stdout).toMatch(/^#version 310 es\n/);
  expect(stderr).not.toMatch(/error/);
  expect(run('glslc -std=460core -fshader-stage=vert -c -', { input: EMPTY }).stderr).toMatch(/forced to be 460 core/);
});

test("bindings and locations are an error if missing, and are glslang's if asked for", () => {
  const { run } = createProject({
    'a.frag': fragment('uniform U { vec4 c; };', 'c'),
    'b.frag': `#version 450
      uniform sampler2D unused, maps[3];
      layout(set = 1) uniform sampler2D other;
      layout(binding = 1) uniform sampler2D reserved;
      uniform U { vec4 c; } u;
      in vec2 spare, uv; in mat3 m; in V { vec4 a, b[2]; } v; in float q;
      layout(location = 0) out vec4 first; out vec4 o;
      void main() { o = u.c + texture(maps[1], uv) + texture(other, uv) + v.a + m[0].x + q; }`,
  });
  expect(run('glslc a.frag').stderr).toMatch("a.frag:2: error: 'U' needs a 'layout(binding = ...)'");
  expect(run('glslc b.frag -fauto-bind-uniforms').stderr).toMatch(/'spare' needs a 'layout\(location/);
  const { stdout } = run('glslc b.frag -fauto-bind-uniforms -fauto-map-locations -S -o -');
  expect(decorations(stdout, 'Binding')).toEqual({ maps: 0, other: 0, u: 2 });
  expect(decorations(stdout, 'Location')).toMatchObject({ uv: 1, m: 2, v: 5, q: 8, o: 1 });
});

test.each([
  ['a.vert -finvert-y', "'-finvert-y': unknown or unsupported argument"],
  ['a.vert -fhlsl-iomap', "'-fhlsl-iomap': not supported: Tepui has no HLSL"],
  ['a.vert --target-env=opengl', "the value 'opengl' is not supported"],
  ['a.vert -o', "'-o': it needs a value"],
  ['a.vert -S -mfmt=c', '-mfmt is for a binary module'],
  ['a.vert a.vert', 'use -c'],
  ['b.vert', "cannot read 'b.vert'"],
])('glslc %s is refused', (line, message) => {
  const { run, list } = createProject({ 'a.vert': EMPTY });
  const { status, stderr } = run(`glslc ${line}`);
  expect([status, stderr.startsWith('glslc: error: '), list('.')]).toEqual([1, true, ['a.vert']]);
  expect(stderr).toContain(message);
});

test('a shader cannot include what tepui build would not let it', () => {
  const { run } = createProject({ 'a.frag': fragment('#include ".env"'), '.env': 'hidden text' });
  const { status, stdout, stderr } = run('glslc -E a.frag');
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^a\.frag:2: error: cannot include '\.env'/);
});
