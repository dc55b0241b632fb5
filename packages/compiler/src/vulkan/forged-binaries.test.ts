import { NO_QUALIFIERS } from '@tepui/glsl-ir';
import { loadProgram, saveProgram } from '@tepui/program-binary';
import { expect, test } from 'vitest';
import { compile, link } from '../index';

/** What loading says of a program that was changed before it was saved. */
function complaintOf(stage, source, change) {
  const { program } = link([compile(`#version 460\n${source}`, { stage, api: 'vulkan' }).shader]);
  expect(loadProgram(saveProgram(program)).diagnostics).toEqual([]);
  const [linked] = program.stages;
  change(linked, (name) => linked.globals.find(({ variable }) => variable.name === name).variable);
  return loadProgram(saveProgram(program)).diagnostics[0]?.message;
}

test('a call must name a payload that its stage has', () => {
  const source = `#extension GL_EXT_ray_tracing : require
    layout(location = 1) callableDataEXT float data; void main() { executeCallableEXT(0u, 1); }`;
  const complaint = complaintOf('ray-generation', source, (_, global) => {
    global('data').qualifiers = NO_QUALIFIERS;
  });
  expect(complaint).toMatch(/names no payload/);
});

test.each([
  ['its extension', ({ language }) => language.extensions.clear()],
  ['the constant that sizes it', (_, global) => Object.assign(global('N'), { name: 'M' })],
])('a cooperative matrix needs %s', (_, change) => {
  const source = `#extension GL_KHR_cooperative_matrix : require
    layout(constant_id = 0) const int N = 8; void main() { coopmat<float, 3, N, 8, 0> tiles[2]; tiles[0][0] = 1.0; }`;
  expect(complaintOf('compute', source, change)).toMatch(/cannot have a 'coopmat<float, 3, N, 8, 0>'/);
});

test("only a built-in block has members that start with 'gl_'", () => {
  const complaint = complaintOf('compute', 'buffer B { int n; } b; void main() { b.n = 1; }', (_, global) => {
    global('b').type.fields[0].name = 'gl_n';
  });
  expect(complaint).toMatch(/cannot have the field 'gl_n'/);
});
