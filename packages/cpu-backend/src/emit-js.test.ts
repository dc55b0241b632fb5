import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { link } from '@tepui/linker';
import { expect, onTestFinished, test } from 'vitest';
import { compile } from '../../builtins/src/testing/compile';
import { emitJs } from './emit-js';
import { loadModule } from './runtime';
import { channel, libraryOf, programOf, succeeded } from './testing/from-source';

const runtime = fileURLToPath(new URL('runtime/index.ts', import.meta.url));

async function imported(program) {
  const folder = mkdtempSync(join(tmpdir(), 'tepui-js-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'shader.js'), succeeded(emitJs(program, { runtime, stepLimit: 10 })).code);
  return import(join(folder, 'shader.js'));
}

test("a library's functions are exports, whatever their names", async () => {
  const module = await imported(
    libraryOf(`uniform float k; float twice(float x) { return k * x; } vec2 twice(vec2 x) { return k * x; }
      int delete() { return 1; } int instance() { return 2; } int then() { return 3; }`),
  );
  module.default.setUniforms({ k: 2 });
  expect([module.twice(1), module.twice([1, 2]), module.twice_float(3)]).toEqual([2, [2, 4], 6]);
  expect([module.delete(), module.instance(), module.default.functions.then()]).toEqual([1, 2, 3]);
});

test('a program is the default export', async () => {
  const module = await imported(
    programOf({ fragment: 'out float o; void main() { o = gl_FragCoord.x + dFdx(gl_FragCoord.x); }' }),
  );
  expect(channel(module.default.draw({ width: 2, height: 1, format: 'float' }))).toEqual([1.5, 2.5]);
});

test("a shader's path and text stay text", async () => {
  const path = '\'"`*/\\\n</script>.glsl';
  const { shader } = compile('#version 450\nvoid spin() { for (;;); } // */ throw 1', { library: true, path });
  const { program } = link([shader], { exports: true });
  expect(emitJs(program).code).not.toMatch(/<\/script|throw 1|eval|Function/);
  expect((await imported(program)).spin).toThrow(`${path}:2:15: this loop`);
});

test('declarations give each overload its types', () => {
  const { declarations } = emitJs(
    libraryOf(
      'struct S { bool on; int n[2]; }; S f(vec2 var, out float o) { return S(true, int[](1, 2)); } void f(sampler2D s, S) {}',
    ),
  );
  expect(declarations).toContain(
    '($var: readonly [number, number] | Float32Array): { "return": { "on": boolean; "n": number[] }; "o": number };',
  );
  expect(declarations).toContain('($s: $.Texture, $1: { "on": boolean; "n": ArrayLike<number> }): void;');
  expect(declarations).toContain('export { instance as default, e0 as f, e1 as f_vec2_float, e2 as f_sampler2D_S };');
});

test('a module of another format is refused', () => expect(() => loadModule(0, '{}', [])).toThrow('build it again'));
