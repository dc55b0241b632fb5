import { expect, test } from 'vitest';
import { useTepui } from '../testing/tepui';

const createProject = useTepui();

const EMPTY = '#version 450\nvoid main() {}\n';

test('-V writes a file for each stage, and names its inputs unless it is quiet', () => {
  const { run, list, read } = createProject({ 'a.vert': EMPTY, 'b.frag.glsl': EMPTY });
  expect(run('glslang -V a.vert b.frag.glsl')).toEqual({ status: 0, stdout: '', stderr: 'a.vert\nb.frag.glsl\n' });
  expect(run('glslang --quiet --target-env vulkan1.1 -S frag a.vert -o x --depfile x.d').stderr).toBe('');
  expect(list('.')).toEqual(['a.vert', 'b.frag.glsl', 'frag.spv', 'vert.spv', 'x', 'x.d']);
  expect(read('x.d')).toBe('x: a.vert\n');
});

test('--vn and -x write the words of the module as C', () => {
  const { run, read, bytes } = createProject({ 'a.vert': EMPTY });
  for (const flags of ['-o a.spv', '--vn code -o a.h', '-x -o a.inc']) run(`glslang -V a.vert ${flags}`);
  const words = [...new Uint32Array(Uint8Array.from(bytes('a.spv')).buffer)];
  const wordsIn = (name) =>
    read(name)
      .match(/0x\w{8}/g)
      .map(Number);
  expect([wordsIn('a.h'), wordsIn('a.inc')]).toEqual([words, words]);
  expect(read('a.h')).toMatch(/#pragma once\nconst uint32_t code\[\] = \{\n[\s\w,]+\};\n$/);
  expect(read('a.inc')).toMatch(/^\t\/\/.*\n[\s\w,]+$/);
});

test('the entry point, the version and the missing layouts follow the flags', () => {
  const source = '#version 450\nuniform sampler2D s; out vec4 o; void main() { o = texture(s, vec2(N)); }';
  const { run } = createProject({ 'a.frag': source });
  const { stdout } = run('glslang -V --target-env spirv1.4 -e start --amb --aml -DN=1 --spirv-dis a.frag');
  expect(stdout).toMatch(/Version: 1\.4.*OpEntryPoint Fragment %main "start"/s);
  expect(stdout).toMatch(/%s Binding 0/);
  expect(stdout).toMatch(/%o Location 0/);
});

test("without -V it only checks, by the rules of the shader's version", () => {
  const { run, list } = createProject({
    'old.frag': 'void main() { float x = 1.0; gl_FragColor = vec4(x); }',
    'bad.frag': '#version 150\n#line 10\nvoid main() { y; }',
  });
  expect(run('glslang old.frag').status).toBe(2);
  expect(run('glslang -d old.frag')).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(run('glslang bad.frag --error-column')).toEqual({
    status: 2,
    stdout:
      "bad.frag\nERROR: bad.frag:11:15: 'y' is not declared\nERROR: 1 compilation errors.  No code generated.\n\n",
    stderr: '',
  });
  expect(list('.')).toEqual(['bad.frag', 'old.frag']);
});

test.each([
  ['-G a.vert', 1, 'only for Vulkan'],
  ['a.vert -o x', 1, 'no binary generation requested'],
  ['-V a.vert --vn a;b', 1, 'cannot be the name of a variable'],
  ['-V a.vert a.frag -o x', 1, 'each stage needs its own'],
  ['-V a.vert -S hull', 1, "the stage 'hull' is not supported"],
  ['-V a.vert -Pjunk', 2, 'ERROR: '],
  ['-V a.vert a.vert', 3, 'defined in two vertex shaders'],
])('glslang %s exits with %i', (line, expected, message) => {
  const { run, list } = createProject({ 'a.vert': EMPTY, 'a.frag': EMPTY });
  const { status, stderr } = run(`glslang ${line}`);
  expect([status, list('.')]).toEqual([expected, ['a.frag', 'a.vert']]);
  expect(stderr).toContain(message);
});
