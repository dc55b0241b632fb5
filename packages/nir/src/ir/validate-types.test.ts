import { builtinType, INT, type TextureForm } from '@tepui/glsl-ir';
import { expect, test } from 'vitest';
import { createNirVariable, createNode } from './create';
import { isWellTyped } from './validate-types';

function isValid(action: TextureForm['action'], sampler: string, result: string): boolean {
  const [type, resultType] = [sampler, result].map((name) => builtinType(name) ?? INT);
  const { place } = createNirVariable('map', type, 'uniform');
  const form: TextureForm = { action, projective: false, roles: ['sampler'] };
  return isWellTyped(createNode('texture', resultType, [place], form));
}

test.each([
  ['sample', 'sampler2D', 'vec4', 'float'],
  ['sample', 'isampler2D', 'ivec4', 'vec4'],
  ['sample', 'sampler2DShadow', 'float', 'vec3'],
  ['fetch', 'usampler3D', 'uvec4', 'ivec4'],
  ['gather', 'sampler2DShadow', 'vec4', 'float'],
  ['size', 'samplerCube', 'ivec2', 'ivec3'],
  ['size', 'sampler2DArray', 'ivec3', 'ivec2'],
  ['levels', 'sampler2D', 'int', 'uint'],
  ['samples', 'sampler2DMS', 'int', 'float'],
  ['query-lod', 'sampler2D', 'vec2', 'float'],
] as const)('%s of a %s gives a %s and not a %s', (action, sampler, right, wrong) => {
  expect([right, wrong].map((result) => isValid(action, sampler, result))).toEqual([true, false]);
});
