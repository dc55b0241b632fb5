import type { Shader } from '@tepui/compiler';
import { isScalarOrVector, UNSET } from '@tepui/glsl-ir';

/** A vertex shader that covers the canvas, and hands each input of a fragment shader on from an attribute of like name. */
export function quadVertexFor({ language, globals }: Shader): string {
  const { version, es, api } = language;
  const isOld = version < 130;
  const inputs = globals.filter(({ mode, builtin, type }) => mode === 'in' && !builtin && isScalarOrVector(type));
  const placed = (location: number): string => (location === UNSET ? '' : `layout(location = ${location}) `);
  const attribute = (name: string, i: number): string =>
    `${placed(api === 'vulkan' ? i : UNSET)}${isOld ? 'attribute' : 'in'} vec4 ${name};`;
  const declarations = inputs.flatMap(({ name, type, qualifiers }, i) => {
    const interpolation = qualifiers.interpolation === 'none' ? '' : qualifiers.interpolation;
    return [
      attribute(`quad_${name}`, i + 1),
      `${placed(qualifiers.location)}${isOld ? 'varying' : `${interpolation} out`} ${type.name} ${name};`,
    ];
  });
  return [
    `#version ${version}${es && !isOld ? ' es' : ''}`,
    attribute('quadPosition', 0),
    ...declarations,
    'void main() {',
    'gl_Position = quadPosition;',
    ...inputs.map(({ name, type }) => `${name} = ${type.name}(quad_${name});`),
    '}',
  ].join('\n');
}
