import { link } from '@tepui/linker';
import { expect, it } from 'vitest';
import { compile } from '../../../../builtins/src/testing/compile';
import { emitGlsl } from '../../index';

function emitted(body, options, api) {
  const source = `uniform int n; uniform vec4 list[3]; void main() { ${body} }`;
  const { program } = link([compile(source, { stage: 'vertex', api }).shader], { separable: true });
  return emitGlsl(program, options).stages.vertex.code;
}

it('clamps an index when code from the web is written for a driver', () => {
  expect(emitted('gl_Position = list[n];', { version: '330' })).toContain('clamp(n, 0, 2)');
  expect(emitted('gl_Position = list[n];', { api: 'gles' })).toContain('int(clamp(float(n), 0.0, 2.0))');
});

it('leaves that to the browser, or to an author who wrote for GLES', () => {
  expect(emitted('gl_Position = list[n];', {})).not.toContain('clamp');
  expect(emitted('gl_Position = list[n];', { version: '330' }, 'gles')).not.toContain('clamp');
});

it.each([
  ['int i = 0; i < 3; i++', false],
  ['int i = 1; i <= 2; i += 2', false],
  ['int i = 0; i <= 3; i++', true],
  ['int i = -1; i < 3; i++', true],
  ['int i = 2; i < 3; i--', true],
])('clamps the counter of (%s): %s', (header, isClamped) =>
  expect(emitted(`for (${header}) gl_Position += list[i];`, { version: '330' }).includes('clamp')).toBe(isClamped),
);
