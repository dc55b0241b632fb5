import { expect, it } from 'vitest';
import { fragment, programOf } from '../testing/program';
import { emitSpirv } from './emit-spirv';
import { Op } from './spec';
import { moduleOf } from './testing/read-module';

const CONSTANTS = `layout(constant_id = 5) const int N = 3; layout(constant_id = 6) const bool B = true;
  layout(constant_id = 7) const float F = 1.5; layout(location = 0) flat in int i; layout(binding = 0) uniform sampler2D s;`;
const vulkan = (body, declarations = '') => fragment(CONSTANTS + declarations, body, 'vulkan');
const sized = (length) => vulkan(`float a[${length}]; a[i] = 1.0; o = vec4(a[0]);`);

const OPERATIONS = {
  [Op.IAdd]: (a, b) => a + b,
  [Op.IMul]: (a, b) => a * b,
  [Op.IEqual]: (a, b) => +(a === b),
  [Op.INotEqual]: (a, b) => +(a !== b),
  [Op.SGreaterThan]: (a, b) => +(a > b),
  [Op.LogicalAnd]: (a, b) => a & b,
  [Op.LogicalNot]: (a) => 1 - a,
  [Op.Select]: (c, a, b) => (c ? a : b),
};

/** What a driver makes of the array's length, given these values. */
function lengthWith({ all, constants }, n, b) {
  const values = new Map(constants);
  for (const [, id] of all('ConstantTrue')) values.set(id, 1);
  for (const [, id] of all('ConstantFalse')) values.set(id, 0);
  for (const [, id] of all('SpecConstant')) values.set(id, n);
  for (const [, id] of all('SpecConstantTrue')) values.set(id, b);
  for (const [, id, op, ...operands] of all('SpecConstantOp'))
    values.set(id, OPERATIONS[op](...operands.map((operand) => values.get(operand))));
  return values.get(all('TypeArray')[0][2]);
}

it('gives each constant its id and default, and does not fold it', () => {
  const { decorations, all, ops, layout } = moduleOf(vulkan('o = vec4(B ? N : 0, F * 2.0, 0, 0);'));
  expect(decorations).toMatchObject({ N: ['SpecId 5'], B: ['SpecId 6'], F: ['SpecId 7'] });
  expect(all('SpecConstant').map(([, , word]) => word)).toEqual([3, 0x3fc00000]);
  expect(ops).toEqual(expect.arrayContaining(['SpecConstantTrue', 'Select', 'FMul']));
  expect(layout.specializationConstants).toEqual([
    { name: 'N', type: 'int', id: 5, default: 3 },
    { name: 'B', type: 'bool', id: 6, default: 1 },
    { name: 'F', type: 'float', id: 7, default: 1.5 },
  ]);
});

it('computes a derived float where it is read', () => {
  const { ops } = moduleOf(vulkan('o = vec4(G[i], G.y, 0, 0);', 'const vec2 G = vec2(F * F, N);'));
  expect(ops).toContain('FMul');
  expect(ops).not.toContain('SpecConstantOp');
});

it.each([
  ['N', 10],
  ['N * 2 + 1', 21],
  ['B ? N : 2', 2],
  ['N > 2 && !B ? 7 : 1', 7],
  ['int(uint(N)) + int(bool(N))', 11],
  ['ivec3(ivec2(1, N).yx, 2).x', 10],
  ['(B ? ivec2(1) : ivec2(2, 4) * N).y', 40],
  ['ivec2(N, 10) == ivec2(N) ? 5 : 6', 5],
])('derives the length %s', (length, specialized) => {
  expect(lengthWith(moduleOf(sized(length)), 10, 0)).toBe(specialized);
});

it.each([true, false])('derives a texel offset as a constant, with optimize %s', (optimize) => {
  const body = 'o = textureOffset(s, vec2(0), K.yx);';
  const { all } = moduleOf(vulkan(body, 'const ivec2 K = ivec2(N + 1, 1);'), { optimize });
  expect(all('ImageSampleImplicitLod')[0].slice(-2)).toEqual([8, all('SpecConstantComposite')[0][1]]);
});

it("specialises the workgroup's size", () => {
  const compute = `layout(local_size_x_id = 4, local_size_y = 2) in; shared int s[gl_WorkGroupSize.x];
    void main() { s[gl_LocalInvocationIndex] = 1; }`;
  const { decorations, all, layout } = moduleOf({ api: 'vulkan', compute });
  expect(Object.values(decorations).flat()).toEqual(expect.arrayContaining(['SpecId 4', 'BuiltIn 25']));
  expect(all('TypeArray')[0][2]).toBe(all('SpecConstantComposite')[0][2]);
  expect(layout.specializationConstants).toEqual([{ name: 'gl_WorkGroupSize.x', type: 'uint', id: 4, default: 1 }]);
});

it('refuses a length that takes a float', () => {
  expect(emitSpirv(programOf(sized('int(F)'))).diagnostics).toMatchObject([
    { code: 'unsupported-specialization', location: { line: 5 } },
  ]);
});
