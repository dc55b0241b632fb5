import { loadProgram, saveProgram } from '@tepui/program-binary';
import { expect, it } from 'vitest';
import { readContainer, writeContainer } from '../../../program-binary/src/container/container';
import { compile, emitGlsl, emitSpirv, link } from '../index';

const SOURCE = `#version 300 es
precision mediump float; uniform int i; uniform vec4 list[3]; out vec4 o;
void main() { vec4 v; if (i > 0) v = list[i]; o = v; }`;

const programFor = (api) => link([compile(SOURCE, { stage: 'fragment', api }).shader], { separable: true }).program;
const reloaded = (api) => loadProgram(saveProgram(programFor(api))).program;
const outputs = (program) =>
  [emitSpirv(program), emitGlsl(program, { version: '330' })].map(({ stages }) => stages.fragment.code);

it("keeps WebGL's guarantees for a program that named no API", () => {
  expect(outputs(programFor())).toEqual(outputs(programFor('webgl2')));
  expect(outputs(reloaded())).toEqual(outputs(programFor('webgl2')));
});

it('adds none to a program for GLES', () => {
  const web = outputs(reloaded());
  for (const [i, code] of outputs(reloaded('gles')).entries()) expect(code.length).toBeLessThan(web[i].length);
});

it.each([[[]], [[2]], [[1, 1]]])('refuses the flags %j', (flags) => {
  const { sections } = readContainer(saveProgram(programFor()));
  const { diagnostics } = loadProgram(writeContainer(sections.set('inferred-api', Uint8Array.from(flags))));
  expect(diagnostics).toMatchObject([{ code: 'invalid-binary' }]);
});
