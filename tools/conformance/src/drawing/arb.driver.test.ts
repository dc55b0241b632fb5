import { emitSpirv, emitWgsl } from '@tepui/compiler';
import { compileArb } from '@tepui/compiler/arb';
import { afterAll, describe, expect, test } from 'vitest';
import { runOnMesa } from '../drivers/gl/mesa';
import { runOnVulkan } from '../drivers/vulkan/run';
import { closeDawn } from '../drivers/webgpu/device';
import { runOnDawn } from '../drivers/webgpu/run';
import type { Job } from '../job/job';

afterAll(closeDawn);

const ENV = [1.25, -2.5, 3.75, 0.5, 4, 0.75, -6, 2, 0.25, 1.5, -0.5, 0.625, 9, 8, 7, 6];
const LOCAL = [0.5, 0.25, 0.125, 1];
const ATTRIBUTE = [1.5, 0.25, -3, 2];
const PARAMETERS = 'PARAM a = program.env[0]; PARAM b = program.env[1]; PARAM c = program.env[2]; TEMP r; MOV r, 0;';

function unwrap(result) {
  if (!result.ok) throw new Error(result.diagnostics.map(({ message }) => message).join('\n'));
  return result;
}

/** Each stage is compiled and emitted alone, as a host would, and only the fixed numbers make the two fit. */
function emitPair(emit, sources, optimize) {
  const [vertex, fragment] = sources.map((source) => unwrap(emit(unwrap(compileArb(source)).program, { optimize })));
  const layout = {
    ...fragment.layout,
    entryPoints: { ...vertex.layout.entryPoints, ...fragment.layout.entryPoints },
    attributes: vertex.layout.attributes,
    buffers: [...vertex.layout.buffers, ...fragment.layout.buffers],
  };
  return { stages: { ...vertex.stages, ...fragment.stages }, layout };
}

async function expectSameAsMesa(vertexBody, fragmentBody, texture?) {
  const sources = [
    `!!ARBvp1.0 MOV result.position, vertex.position; ${vertexBody} END`,
    `!!ARBfp1.0 ${fragmentBody} END`,
  ];
  const job: Job = {
    size: [4, 4],
    targets: ['rgba32f'],
    quad: 'vertex_position',
    attributes: { 'vertex.attrib[6]': ATTRIBUTE, vertex_attrib6: ATTRIBUTE },
    textures: texture && { 'texture[1]': texture, texture1: texture },
    uniforms: {
      'program.env': ENV,
      'VertexEnv.env': ENV,
      'FragmentEnv.env': ENV,
      'program.local': LOCAL,
      'VertexLocal.local': LOCAL,
      'FragmentLocal.local': LOCAL,
    },
  };
  const shaders = (['vertex', 'fragment'] as const).map((stage, i) => ({ stage, source: sources[i] }));
  const [expected] = runOnMesa({ api: 'gl', shaders }, [job])[0].targets;
  expect(expected.some((value) => value !== 0)).toBe(true);
  const near = expected.map((value) => expect.closeTo(value, -Math.log10(2e-3 * Math.max(1, Math.abs(value)))));
  for (const optimize of [true, false]) {
    expect(runOnVulkan(emitPair(emitSpirv, sources, optimize), [job])[0].targets[0], 'Vulkan').toEqual(near);
    const [onDawn] = await runOnDawn(emitPair(emitWgsl, sources, optimize), [job]);
    expect(onDawn.targets[0], 'Dawn').toEqual(near);
  }
}

const SHARED = [
  'ABS r, a',
  'ADD r, a.wzyx, -program.local[0]',
  'DP3 r.xw, a, b',
  'DP4 r, a, b',
  'DPH r, a, b',
  'DST r, a, b',
  'EX2 r, a.y',
  'FLR r, a',
  'FRC r, a',
  'LG2 r, a.z',
  'LIT r, b',
  'LIT r, -b',
  'LIT r, a',
  'MAD r, a, b, c',
  'MAX r, a, b',
  'MIN r, a, b',
  'MOV r, a; MOV r.yz, r.zyxw',
  'MUL r, a, {2, 3}',
  'POW r, a.z, c.y',
  'RCP r, a.y',
  'RSQ r, a.y',
  'SGE r, a, 1.25',
  'SLT r, a, 1.25',
  'SUB r, a, b.x',
  'SWZ r, a, -1, 0, -y, z',
  'XPD r.xyz, a, b',
];

describe('vertex programs draw as on Mesa', () => {
  const show = 'MOV result.color, fragment.texcoord[5];';
  test.each([
    ...SHARED,
    'EXP r, a.y',
    'LOG r, b.z',
    'ADDRESS i; PARAM m[] = { program.env[1..3] }; ARL i.x, vertex.attrib[6].x; MOV r, m[i.x + 1]',
    'ADDRESS i; PARAM m[] = { 7, program.local[0], program.env[3] }; ARL i.x, -vertex.attrib[6].y; MOV r, m[i.x + 2]',
  ])('%s', (code) => expectSameAsMesa(`${PARAMETERS} ${code}; MOV result.texcoord[5], r;`, show));

  test('colours are clamped, and a fog coordinate has one component', () =>
    expectSameAsMesa(
      'MOV result.color, program.env[0]; MOV result.color.secondary, program.env[2]; MOV result.fogcoord, program.env[1];',
      'MAD result.color, fragment.color, fragment.color.secondary, fragment.fogcoord;',
    ));
});

describe('fragment programs draw as on Mesa', () => {
  test.each([
    ...SHARED,
    'CMP r, a, b, c',
    'COS r, a.x',
    'LRP r, c, a, b',
    'MAD_SAT r, a, b, c',
    'SCS r.xy, a.y',
    'SIN r, a.x',
    'MOV r, fragment.position',
    'SUB r, fragment.position.xyxy, 2; KIL r; MOV r, a',
  ])('%s', (code) => expectSameAsMesa('', `${PARAMETERS} ${code}; MOV result.color, r;`));

  const ramp = (count, seed = 0) => Array.from({ length: count }, (_, i) => (((i + seed) * 37) % 255) / 255);
  const coordinates = 'MAD result.texcoord, vertex.position.xyxy, {0.47, 0.41, 0.3, 0}, {0.5, 0.5, 0.43, 1.25};';
  test.each([
    ['TEX', '1D', { size: [4], levels: [ramp(16)] }],
    ['TEX', '2D', { size: [4, 4], levels: [ramp(64)] }],
    ['TEX', '3D', { size: [2, 2, 2], levels: [ramp(32)] }],
    ['TEX', 'CUBE', { size: [1, 1, 6], levels: [ramp(24)] }],
    ['TEX', 'RECT', { size: [2, 2], levels: [ramp(16)] }],
    ['TXP', '2D', { size: [4, 4], levels: [ramp(64)] }],
    ['TXB', '2D', { size: [4, 4], levels: [ramp(64), ramp(16, 5), ramp(4, 9)] }],
    ['TEX', 'SHADOW1D', { size: [2], levels: [[0.3, 0.6]] }],
    ['TXP', 'SHADOW2D', { size: [2, 2], levels: [[0.1, 0.9, 0.5, 0.2]] }],
    ['TEX', 'SHADOWRECT', { size: [2, 2], levels: [[0.4, 0.9, 0.5, 0.2]] }],
  ])('%s of %s', (opcode, target, texture) => {
    const code = `OPTION ARB_fragment_program_shadow; ${opcode} result.color, fragment.texcoord, texture[1], ${target};`;
    return expectSameAsMesa(coordinates, code, texture);
  });
});
