/** The harness must fail output that is valid but wrong. Each test breaks one lowering in the emitted code. */
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { emitSpirv, emitWgsl } from '@tepui/compiler';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { buildProgram, closeDrivers, runOnDawn, runOnVulkan, toSource } from '../index';
import { comparePictures } from '../pictures/compare';
import { drawReferences } from '../pictures/reference';
import { checkColors } from './colors';

afterAll(closeDrivers);

const source = toSource({
  api: 'webgl2',
  vertex: `#version 300 es
    in vec4 position; out vec2 at; void main() { at = position.xy; gl_Position = position; }`,
  fragment: `#version 300 es
    precision highp float; in vec2 at; uniform float shift; out vec4 color;
    void main() { color = vec4(mod(at.x - shift, 0.75), at.y * 0.4 + 0.5, 0.5, 1); }`,
});
const program = buildProgram(source);

function replaced(code: string, pattern: RegExp, replacement: string): string {
  expect(code).toMatch(pattern);
  return code.replace(pattern, replacement);
}

const [OP_F_REM, OP_F_MOD] = [140, 141];

function withOpcode(code: Uint32Array, from: number, to: number): Uint32Array {
  const words = code.slice();
  for (let i = 5; i < words.length; i += words[i] >>> 16) if ((words[i] & 0xffff) === from) words[i] += to - from;
  expect(words).not.toEqual(code);
  return words;
}

describe.each([
  {
    target: 'WGSL',
    emit: () => emitWgsl(program),
    run: runOnDawn,
    truncateMod: (code) => replaced(code, /\bfloor\(/, 'trunc('),
    turnOver: (code) => replaced(code, /-(\S+\.y)\b/, '$1'),
  },
  {
    target: 'SPIR-V',
    emit: () => emitSpirv(program),
    run: runOnVulkan,
    truncateMod: (code) => withOpcode(code, OP_F_MOD, OP_F_REM),
    // Off screen SPIR-V needs no flip, so this one is wrong for having the canvas's.
    turnOver: () => emitSpirv(program, { orientation: 'canvas' }).stages.vertex.code,
  },
])('$target', ({ emit, run, truncateMod, turnOver }) => {
  const drawing = (stage, change = (code) => code) => {
    const { stages, layout } = emit();
    const changed = { layout, stages: { ...stages, [stage]: { code: change(stages[stage].code) } } };
    return async (jobs) => run(changed, jobs);
  };

  async function judgePictures(draw) {
    const folder = mkdtempSync(join(tmpdir(), 'tepui-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const { status } = await comparePictures({ ...source, id: 'case' }, await drawReferences(source), draw, folder);
    return [status, ...readdirSync(folder)];
  }
  const FAILED = ['failed', 'case.actual.png', 'case.expected.png'];
  const colored = { runs: [{ uniforms: { shift: { values: [0.25] } }, expect: [0.5, 0.5, 0.5, 1] }] };

  test('passes as it is emitted', async () => {
    expect(await judgePictures(drawing('vertex'))).toEqual(['passed']);
    expect(await checkColors(colored, drawing('vertex'))).toBeUndefined();
  });

  test('fails with mod as a truncating remainder', async () => {
    expect(await judgePictures(drawing('fragment', truncateMod))).toEqual(FAILED);
    expect(await checkColors(colored, drawing('fragment', truncateMod))).toMatch(/drew \(0, 0.5/);
  });

  test('fails upside down', async () => expect(await judgePictures(drawing('vertex', turnOver))).toEqual(FAILED));
});
