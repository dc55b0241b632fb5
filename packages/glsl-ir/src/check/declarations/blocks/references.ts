/** Blocks that declare a type of reference: GL_EXT_buffer_reference. */

import type { ast } from '@tepui/glsl-parser';
import { BUFFER_REFERENCES } from '@tepui/glsl-parser/conditions';
import type { Qualifiers } from '../../../types/qualifiers';
import { holds, isUnsized } from '../../../types/queries';
import {
  isReference,
  type ReferenceType,
  referenceNamed,
  type StructType,
  structOf,
  type Type,
  withoutArrays,
} from '../../../types/type';
import { allows, type Context, error } from '../../context';
import { checkDeclaredName, declareSymbol } from '../names';
import { keywordRule } from '../qualifiers/keyword-rule';
import { BUFFER_BLOCK, describePlace, REFERENCE_HOLDERS } from '../qualifiers/places';
import type { Written } from '../qualifiers/written';
import { readQualifiers } from '../qualifiers/written-qualifiers';

const DEFAULT_ALIGNMENT = 16;

/** The type that an earlier declaration gave the name, or else a new one. */
export function declareReference(cx: Context, node: ast.Identifier): ReferenceType {
  const { name, pos } = node;
  const earlier = cx.scope.findHere(name);
  if (earlier?.kind === 'struct' && earlier.type.kind === 'reference') return earlier.type;
  const type = referenceNamed(name, pos);
  checkDeclaredName(cx, name, node);
  declareSymbol(cx, name, { kind: 'struct', type, pos }, node);
  return type;
}

/** `layout(buffer_reference) buffer Node;` */
export function checkForwardDeclaration(cx: Context, node: ast.QualifierDeclaration): void {
  const { layout, layoutFailed } = readQualifiers(cx, node.qualifiers, BUFFER_BLOCK);
  const [name, other] = node.names;
  if (cx.scope.depth > 0) error(cx, 'misplaced-declaration', 'a block must be declared at global scope', name);
  else if (other) error(cx, 'invalid-block', 'each type of reference needs a declaration of its own', other);
  else if (layout.has('buffer_reference')) declareReference(cx, name);
  else if (!layoutFailed)
    error(cx, 'invalid-block', `'${name.name}' needs members, unless it is a 'buffer_reference'`, name);
}

function readAlignment(cx: Context, { layout }: Written): number {
  const entry = layout.get('buffer_reference_align');
  if (!entry) return DEFAULT_ALIGNMENT;
  if ((entry.value & (entry.value - 1)) === 0) return entry.value;
  error(cx, 'layout-out-of-range', `'${entry.name}' must be a power of 2, but is ${entry.value}`, entry);
  return DEFAULT_ALIGNMENT;
}

export function defineReference(
  cx: Context,
  type: ReferenceType,
  { name, fields, pos }: StructType,
  qualifiers: Qualifiers,
  written: Written,
): void {
  const unsized = fields.slice(0, -1).find((field) => isUnsized(field.type));
  if (unsized) error(cx, 'unsized-array', `'${unsized.name}' needs a size, as it is not the last member`, unsized);
  // A struct of its own, since an instance of the same block is named and laid out apart.
  const block = structOf(name, fields, pos, true);
  cx.declarations.referentQualifiers.set(block, qualifiers);
  type.referent ??= { block, packing: qualifiers.packing, alignment: readAlignment(cx, written) };
}

/** The rules for a declaration of any type that depend on whether the type is a reference. */
export function checkReferenceHolder(cx: Context, type: Type, { place, keywords }: Written): void {
  if (!allows(cx, BUFFER_REFERENCES)) return;
  for (const node of keywords) {
    if (node.keyword === 'const' && holds(type, isReference))
      error(cx, 'misplaced-qualifier', "a variable that holds a reference cannot be 'const'", node);
    const { kind } = withoutArrays(type);
    if (place & REFERENCE_HOLDERS && keywordRule(cx, node.keyword).isMemory && kind !== 'reference' && kind !== 'error')
      error(
        cx,
        'misplaced-qualifier',
        `'${node.keyword}' cannot be used on ${describePlace(place)}, unless it is a reference`,
        node,
      );
  }
}
