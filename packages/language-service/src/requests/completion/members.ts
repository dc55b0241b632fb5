import { getOrMake } from '@tepui/base';
import { features, type NumericType, numericType, type StructType, type Type } from '@tepui/glsl-ir';
import { isAvailable, type Language } from '@tepui/glsl-parser';
import type { Completion } from '../../answers';
import { declare, structBehind } from '../../names/meaning';
import { builtinWord } from './vocabulary';

const COMPONENT_SETS = ['xyzw', 'rgba', 'stpq'];

const swizzles = new Map<NumericType, Completion[]>();

/** The common ones first, which are runs of components such as `xyz`, and then the shorter ones. */
function listSwizzles({ scalar, rows }: NumericType): Completion[] {
  const names = COMPONENT_SETS.flatMap((set) => {
    const components = [...set.slice(0, rows)];
    const longer = (shorter: string[]): string[] => shorter.flatMap((name) => components.map((each) => name + each));
    const pairs = longer(components);
    const triples = longer(pairs);
    return [...components, ...pairs, ...triples, ...longer(triples)];
  });
  const rankOf = (name: string): number => (COMPONENT_SETS.some((set) => set.includes(name)) ? 0 : name.length);
  return names
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map((name) => builtinWord(name, 'swizzle', numericType(scalar, name.length).name));
}

export function swizzlesOf(type: NumericType): readonly Completion[] {
  return getOrMake(swizzles, type, () => listSwizzles(type));
}

export function fieldsOf(struct: StructType | undefined): Completion[] {
  if (!struct) return [];
  const isBuiltin = struct.name.startsWith('gl_');
  return struct.fields.map((field) => ({ label: field.name, kind: 'field', detail: declare(field), isBuiltin }));
}

/** What can follow a value and a dot. */
export function membersOf(type: Type, language: Language): readonly Completion[] {
  const hasLength = isAvailable(type.kind === 'array' ? features.ARRAY_VALUES : features.VECTOR_LENGTH, language);
  const length = hasLength ? [builtinWord('length', 'function', 'int length()')] : [];
  switch (type.kind) {
    case 'struct':
    case 'reference':
      return fieldsOf(structBehind(type));
    case 'scalar':
      return isAvailable(features.SCALAR_SWIZZLES, language) ? swizzlesOf(type) : [];
    case 'vector':
      return [...swizzlesOf(type), ...length];
    case 'matrix':
    case 'array':
      return length;
    default:
      return [];
  }
}
