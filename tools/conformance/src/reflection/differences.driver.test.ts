import { afterAll, expect, test } from 'vitest';
import { reflectOnWebGl } from '../drivers/gl/chromium';
import { buildProgram, closeDrivers, toSource } from '../index';
import { differences, factsOfReflection, factsOfWebGl } from './differences';

afterAll(closeDrivers);

const program = (packing) =>
  toSource({
    api: 'webgl2',
    vertex: `#version 300 es
      struct Light { vec3 color; float power[2]; };
      uniform Light lights[2];
      layout(std140, ${packing}) uniform Camera { float near; mat3x2 view; vec3 tints[2]; } camera;
      in mat2 basis;
      void main() { gl_Position = vec4(basis * camera.view * lights[1].color, lights[0].power[1], camera.near); }`,
    fragment: '#version 300 es\nout lowp vec4 color;\nvoid main() { color = vec4(1); }',
  });

test('reflection agrees with WebGL', async () => {
  const facts = factsOfWebGl(await reflectOnWebGl(program('row_major')));
  expect([...facts.keys()]).toEqual(
    expect.arrayContaining(['attribute basis', 'uniform lights[0].power[0]', 'member Camera.view of Camera']),
  );
  expect(differences(facts, factsOfReflection(buildProgram(program('row_major')).reflection))).toBeUndefined();
});

test('a member at another offset is reported', async () => {
  const facts = factsOfWebGl(await reflectOnWebGl(program('row_major')));
  expect(differences(facts, factsOfReflection(buildProgram(program('column_major')).reflection))).toContain(
    'member Camera.tints[0] of Camera should be vec3[2] at 48, strides 16 and 0, but is vec3[2] at 64',
  );
});
