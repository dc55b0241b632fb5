import { NO_POSITION } from '@tepui/base';
import {
  isTexture,
  type NumericType,
  numericType,
  type ScalarKind,
  type StructType,
  type TextureType,
  type Type,
} from '@tepui/glsl-ir';
import { Namer } from '../../text/namer';
import { refuseScalar } from '../module';
import { viewDimension } from '../resources/texture-shape';
import { isKeyword } from './reserved-words';
import type { NamedStruct, Writer } from './writer';

/** Each scalar type's name, and the suffix of its short vector and matrix names. Absent where WGSL lacks it. */
const SCALAR_NAMES: Readonly<Partial<Record<ScalarKind, { name: string; suffix: string }>>> = {
  float: { name: 'f32', suffix: 'f' },
  float16_t: { name: 'f16', suffix: 'h' },
  int: { name: 'i32', suffix: 'i' },
  uint: { name: 'u32', suffix: 'u' },
  bool: { name: 'bool', suffix: '<bool>' },
};

function numericName(w: Writer, { kind, scalar, rows, columns }: NumericType): string {
  const names = SCALAR_NAMES[scalar];
  if (!names) return refuseScalar(w.module, scalar, NO_POSITION);
  if (kind === 'scalar') return names.name;
  return (kind === 'matrix' ? `mat${columns}x${rows}` : `vec${rows}`) + names.suffix;
}

function textureName(w: Writer, type: TextureType): string {
  const shape = (type.multisampled ? 'multisampled_' : '') + viewDimension(type).replace('-', '_');
  return type.shadow ? `texture_depth_${shape}` : `texture_${shape}<${numericName(w, numericType(type.texel))}>`;
}

export function structOf(w: Writer, type: StructType): NamedStruct {
  let named = w.structs.get(type);
  if (named) return named;
  const namer = new Namer(isKeyword);
  const members = type.fields.map((field) => namer.claim(field.name));
  const sizes = w.module.memberSizes.get(type);
  const line = (member: string, i: number): string =>
    `  ${sizes?.[i] ? `@size(${sizes[i]}) ` : ''}${member}: ${typeName(w, type.fields[i].type)},\n`;
  const { shared } = w.scope;
  const key = shared && `${type.name} ${members.map(line)}`;
  const known = key && shared.get(key);
  named = { name: known || w.claimLate(type.name || 'Anonymous'), members };
  w.structs.set(type, named);
  if (known) return named;
  if (key) shared.set(key, named.name);
  const body = members.map((member, i) => w.mark(type.fields[i].pos) + line(member, i)).join('');
  w.declarations.push(`${w.mark(type.pos)}struct ${named.name} {\n${body}}`);
  return named;
}

export function typeName(w: Writer, type: Type): string {
  switch (type.kind) {
    case 'scalar':
    case 'vector':
    case 'matrix':
      return numericName(w, type);
    case 'array':
      return `array<${typeName(w, type.element)}${type.length > 0 ? `, ${type.length}` : ''}>`;
    case 'struct':
      return structOf(w, type).name;
    case 'sampler-state':
      return type.shadow ? 'sampler_comparison' : 'sampler';
    default:
      // The types that only WGSL has carry their own spelling.
      return isTexture(type) ? textureName(w, type) : type.name;
  }
}
