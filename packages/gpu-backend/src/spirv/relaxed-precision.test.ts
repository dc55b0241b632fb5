import { expect, it } from 'vitest';
import { fragment } from '../testing/program';
import { moduleOf } from './testing/read-module';

it.each([
  ['a vector written in parts', 'vec4 v = vec4(7e4); v.x = a; o = v;', 'CompositeConstruct'],
  ['a column', 'o = (mat2(a, 7e4, c.xy) * c.zw).xyxy;', 'CompositeConstruct'],
  ['a conversion in a constructor', 'o = vec4(i, c.xyz);', 'ConvertSToF'],
  ['matrices that are added by columns', 'mat2 m = low; o = vec4(m + m);', 'FAdd'],
  ["a texture's size", 'o.xy = vec2(textureSize(s, 0));', 'ConvertSToF'],
])('does not relax %s for the sake of one operand', (_, body, opcode) => {
  const inputs = 'in mediump float a; in vec4 c; flat in mediump int i; uniform mediump mat2 low; uniform sampler2D s;';
  expect(
    moduleOf(fragment(`#version 310 es\nprecision highp float; ${inputs}`, body, 'gles')).decorated('RelaxedPrecision'),
  ).not.toContain(opcode);
});
