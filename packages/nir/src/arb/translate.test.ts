import { describe, expect, test } from 'vitest';
import { interpret } from '../testing/interpret';
import { compileArb } from './compile';

function shaderOf(kind, body) {
  const result = compileArb(`!!ARB${kind}1.0\n${body}\nEND`);
  if (!result.ok) throw new Error(result.diagnostics[0].message);
  return result.program.shaders[0];
}

const near = (values) => values.map((value) => expect.closeTo(value, 4));
const run = (kind, body, inputs = {}) => interpret(shaderOf(kind, body), inputs);

describe('instructions', () => {
  const declarations = 'PARAM a = {1, -2, 3, 0.5}; PARAM b = {4, 5, -6, 2}; TEMP r;';
  test.each([
    ['vp', 'ABS r, a', [1, 2, 3, 0.5]],
    ['vp', 'ADD r, a, -b.x', [-3, -6, -1, -3.5]],
    ['vp', 'DP3 r.yw, a, b', [0, -24, 0, -24]],
    ['vp', 'DP4 r.x, a, b', [-23, 0, 0, 0]],
    ['vp', 'DPH r.x, a, b', [-22, 0, 0, 0]],
    ['vp', 'DST r, a, b', [1, -10, 3, 2]],
    ['vp', 'EX2 r.x, a.z', [8, 0, 0, 0]],
    ['vp', 'EXP r, -1.5.x', [0.25, 0.5, 2 ** -1.5, 1]],
    ['vp', 'FLR r, -a', [-1, 2, -3, -1]],
    ['vp', 'FRC r, {-0.25, 1.5}', [0.75, 0.5, 0, 0]],
    ['vp', 'LG2 r.x, b.x', [2, 0, 0, 0]],
    ['vp', 'LIT r, b', [1, 4, 25, 1]],
    ['vp', 'LIT r, {1, -1, 0, 0}', [1, 1, 1, 1]],
    ['vp', 'LIT r, {-1, 2, 0, 2}', [1, 0, 0, 1]],
    ['vp', 'LOG r, b.z', [2, 1.5, Math.log2(6), 1]],
    ['vp', 'MAD r, a, b, 1', [5, -9, -17, 2]],
    ['vp', 'MAX r, a, b', [4, 5, 3, 2]],
    ['vp', 'MIN r, a, b', [1, -2, -6, 0.5]],
    ['vp', 'MOV r, a; MOV r.xzw, r.wzyx', [0.5, -2, -2, 1]],
    ['vp', 'MUL r, a, {2}', [2, 0, 0, 0.5]],
    ['vp', 'POW r.x, a.z, b.w', [9, 0, 0, 0]],
    ['vp', 'RCP r.x, a.y', [-0.5, 0, 0, 0]],
    ['vp', 'RSQ r.x, -b.x', [0.5, 0, 0, 0]],
    ['vp', 'SGE r, a, 1', [1, 0, 1, 0]],
    ['vp', 'SLT r, a, 1', [0, 1, 0, 1]],
    ['vp', 'SUB r, a, b', [-3, -7, 9, -1.5]],
    ['vp', 'SWZ r, a, -1, 0, -y, +z', [-1, 0, 2, 3]],
    ['vp', 'XPD r.xyz, a, b', [-3, 18, 13, 0]],
    ['fp', 'CMP r, a, b, 0', [0, 5, 0, 0]],
    ['fp', 'COS r.r, a.r', [Math.cos(1), 0, 0, 0]],
    ['fp', 'LRP r, 0.25, a, b', [3.25, 3.25, -3.75, 1.625]],
    ['fp', 'MOV_SAT r, a', [1, 0, 1, 0.5]],
    ['fp', 'SCS r.xy, a.x', [Math.cos(1), Math.sin(1), 0, 0]],
    ['fp', 'SIN r.a, a.b', [0, 0, 0, Math.sin(3)]],
  ])('%s: %s', (kind, code, expected) => {
    const [binding, name] = kind === 'vp' ? ['texcoord', 'result_texcoord0'] : ['color', 'result_color0'];
    expect(run(kind, `${declarations} ${code}; MOV result.${binding}, r;`).outputs[name]).toEqual(near(expected));
  });

  test('KIL discards when any component is negative', () => {
    expect([run('fp', 'KIL {0, 1, -1};').discarded, run('fp', 'KIL {0, 1};').discarded]).toEqual([true, false]);
  });
});

describe('relative addressing', () => {
  const vertex_env = Array.from({ length: 32 }, (_, i) => Math.floor(i / 4));
  test.each([
    ['program.env[2..5]', 1.9, 4],
    ['program.env[2..5]', -0.5, 2],
    ['program.env[2..5]', 99, 5],
    ['program.env[6], -7, program.env[1]', 0, -7],
    ['program.env[6], -7, program.env[1]', 1, 1],
  ])('{%s} at %d + 1', (items, index, expected) => {
    const code = `ADDRESS a; PARAM m[] = {${items}}; ARL a.x, vertex.position.x; MOV result.texcoord, m[a.x + 1];`;
    expect(run('vp', code, { vertex_env, vertex_position: [index] }).outputs.result_texcoord0[0]).toBe(expected);
  });
});

describe('fixed function', () => {
  test('vertex colours and depth are clamped', () => {
    expect(run('vp', 'MOV result.color, {2, -1, 0.5};').outputs.result_color).toEqual([1, 0, 0.5, 1]);
    expect(run('fp', 'MOV result.depth, {0, 0, 3};').outputs).toEqual({ gl_FragDepth: [1] });
  });
  test('a normal has a w of 1', () => {
    expect(
      run('vp', 'MOV result.texcoord, vertex.normal;', { vertex_normal: [1, 2, 3, 4] }).outputs.result_texcoord0,
    ).toEqual([1, 2, 3, 1]);
  });
  test('an invariant position is transformed by the rows of the matrix', () => {
    const inputs = { vertex_state: [1, 0, 0, 5, 0, 2, 0, 0, 0, 0, 3, 0, 0, 0, 0, 1], vertex_position: [1, 1, 1, 1] };
    expect(run('vp', 'OPTION ARB_position_invariant;', inputs).outputs.gl_Position).toEqual([6, 2, 3, 1]);
  });
  test.each([
    ['linear', 0.75],
    ['exp', Math.exp(-0.5)],
    ['exp2', Math.exp(-0.25)],
  ])('%s fog', (mode, factor) => {
    const inputs = { fragment_state: [0.25, 1, 5, 0.25, 0, 1, 0, 0], fragment_fogcoord: [2] };
    const { outputs } = run('fp', `OPTION ARB_fog_${mode}; MOV result.color, {1, 0, 0, 0.5};`, inputs);
    expect(outputs.result_color0).toEqual(near([factor, 1 - factor, 0, 0.5]));
  });
});

describe('the interface', () => {
  const located = (shader, mode) =>
    shader.globals.filter((global) => global.mode === mode && !global.builtin).map(({ location }) => location);

  test('any vertex program has an output for every fragment input', () => {
    const inputs = ['color', 'color.secondary', 'fogcoord', ...Array.from({ length: 8 }, (_, i) => `texcoord[${i}]`)];
    const fragment = shaderOf('fp', inputs.map((input) => `MOV result.color, fragment.${input};`).join(''));
    expect(located(shaderOf('vp', ''), 'out')).toEqual(located(fragment, 'in'));
  });
  test('the two stages have bindings of their own', () => {
    const code = 'MAD result.color, program.env[0], program.local[1], state.fog.color;';
    const bindings = (kind) =>
      shaderOf(kind, code).globals.flatMap(({ mode, binding }) => (mode === 'uniform' ? binding : []));
    expect([bindings('vp'), bindings('fp')]).toEqual([
      [0, 1, 2],
      [3, 4, 5],
    ]);
  });
  test('the info is filled', () => {
    const { info } = shaderOf('fp', 'KIL fragment.position; TEX result.color, fragment.texcoord[1], texture[2], 2D;');
    expect(info).toMatchObject({
      numTextures: 3,
      inputsRead: ['gl_FragCoord', 'location4'],
      outputsWritten: ['location0'],
      separateShader: true,
      fragment: { usesDiscard: true },
    });
  });
});
