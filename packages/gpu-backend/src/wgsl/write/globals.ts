import { present } from '@tepui/base';
import { isTexture } from '@tepui/glsl-ir';
import type { NirVariable } from '@tepui/nir';
import type { TextureBinding } from '../../layout/layout';
import { storageFormat } from '../../webgpu/storage-format';
import { constant } from './constants';
import { expression } from './expressions';
import { typeName } from './types';
import { wrapLine } from './wrap-line';
import type { Writer } from './writer';

const IMAGE_ACCESS = { 'read-only': 'read', 'write-only': 'write', 'read-write': 'read_write' };
const ADDRESS_SPACES = { uniform: 'uniform', storage: 'storage, read_write', 'read-only-storage': 'storage, read' };

function storageTextureType({ dimension, access }: TextureBinding, format: string): string {
  const mode = IMAGE_ACCESS[present(access, 'an image has no access mode')];
  return `texture_storage_${dimension.replace('-', '_')}<${storageFormat(format)}, ${mode}>`;
}

function resource(w: Writer, variable: NirVariable): string {
  const found = w.module.resources.get(variable);
  if (!found) throw new Error(`'${variable.name}' has no binding`);
  const [buffer] = found.buffers;
  const [texture] = found.textures;
  const { group, binding } = buffer ?? texture ?? found.samplers[0];
  const type =
    isTexture(variable.type) && texture.format
      ? storageTextureType(texture, texture.format)
      : typeName(w, variable.type);
  const space = buffer ? `<${ADDRESS_SPACES[buffer.kind]}>` : '';
  return `@group(${group}) @binding(${binding}) var${space} ${w.nameOf(variable)}: ${type};`;
}

/** The declaration of any global but an input or an output. */
export function globalDeclaration(w: Writer, variable: NirVariable): string {
  const { mode, type, initializer } = variable;
  if (mode === 'uniform' || mode === 'buffer') return resource(w, variable);
  const name = w.nameOf(variable);
  if (mode === 'shared') {
    const length = w.module.arrayLengths.get(variable);
    if (!length || type.kind !== 'array') return `var<workgroup> ${name}: ${typeName(w, type)};`;
    return `var<workgroup> ${name}: array<${typeName(w, type.element)}, (${expression(w, length)})>;`;
  }
  const keyword =
    mode === 'spec-constant'
      ? `@id(${variable.qualifiers.constantId}) override`
      : variable.isConst && initializer
        ? 'const'
        : 'var<private>';
  const isImplied = initializer && type.kind !== 'scalar';
  const value = initializer ? ` = ${constant(w, type, initializer.data)}` : '';
  return wrapLine(`${keyword} ${name}${isImplied ? '' : `: ${typeName(w, type)}`}${value};`, '');
}
