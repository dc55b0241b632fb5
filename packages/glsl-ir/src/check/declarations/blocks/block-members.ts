/** The members of an interface block: GLSL 4.60 section 4.3.9. */

import type { ast } from '@tepui/glsl-parser';
import { isPayload } from '../../../ir/payloads';
import { ERROR } from '../../../types/builtin-types';
import { MEMORY_QUALIFIERS } from '../../../types/memory-qualifiers';
import { NO_QUALIFIERS, type Qualifiers, UNSET } from '../../../types/qualifiers';
import type { Field } from '../../../types/type';
import { allows, type Context, error } from '../../context';
import { IMPLICIT_ARRAY_SIZES } from '../../features';
import { checkInterfaceKeywords } from '../interface/interface-qualifiers';
import * as at from '../qualifiers/places';
import type { Written } from '../qualifiers/written';
import { readQualifiers } from '../qualifiers/written-qualifiers';
import { overrideDefaults } from '../stage/default-layouts';
import { addMember, declareMember } from '../types/members';
import { resolveType } from '../types/type-specifier';
import { hasUnsizedDimension } from '../types/type-summary';

export type BlockMode = 'in' | 'out' | 'uniform' | 'buffer' | 'shared' | ast.PayloadKeyword;

const PLACES: Record<Exclude<BlockMode, ast.PayloadKeyword>, at.Place> = {
  in: at.IN_MEMBER,
  out: at.OUT_MEMBER,
  uniform: at.UNIFORM_MEMBER,
  buffer: at.BUFFER_MEMBER,
  shared: at.SHARED_MEMBER,
};

const INHERITED_FLAGS = ['patch', 'perPrimitive', 'precise', ...MEMORY_QUALIFIERS] as const;

/** `block` is the block's own qualifiers with defaults applied, which its members inherit. */
export function checkBlockMembers(cx: Context, node: ast.InterfaceBlock, mode: BlockMode, block: Qualifiers): Field[] {
  const fields = new Map<string, Field>();
  const last = node.members.at(-1)?.declarators.at(-1);
  let ofPlainMembers: Qualifiers | undefined;
  for (const member of node.members) {
    if (member.type.members)
      error(cx, 'invalid-member', 'a struct cannot be defined inside a block; define it first', member.type);
    if (member.declarators.length === 0) error(cx, 'invalid-member', 'a member of a block needs a name', member);
    const written = readQualifiers(cx, member.qualifiers, isPayload(mode) ? at.PAYLOAD_MEMBER : PLACES[mode]);
    const base = resolveType(cx, member.type);
    if (member.qualifiers.length > 0) cx.families.references?.checkReferenceHolder(cx, base, written);
    const isPlain = written.qualifiers === NO_QUALIFIERS;
    const qualifiers = (isPlain && ofPlainMembers) || inherit(written, block);
    if (isPlain) ofPlainMembers = qualifiers;
    if (mode === 'in' || mode === 'out') checkInterfaceKeywords(cx, mode, written);
    if (mode === 'out') cx.families.explicitLayouts?.checkMemberFeedback(cx, written, block);

    for (const declarator of member.declarators) {
      const field: { -readonly [K in keyof Field]: Field[K] } = declareMember(cx, base, written, declarator);
      field.qualifiers = qualifiers;
      if (!isValidType(cx, field, mode, declarator === last, declarator)) field.type = ERROR;
      else if (mode === 'in' || mode === 'out')
        cx.families.varyingBlocks?.checkInterfaceMember(cx, field, mode, written, block, declarator);
      addMember(cx, fields, field);
    }
  }
  if (node.members.length === 0) error(cx, 'invalid-member', 'a block needs at least one member', node.name);
  return [...fields.values()];
}

function inherit({ qualifiers: own, layout }: Written, block: Qualifiers): Qualifiers {
  const qualifiers = { ...own, rowMajor: overrideDefaults(block, layout).rowMajor };
  for (const key of INHERITED_FLAGS) if (block[key]) qualifiers[key] = true;
  if (own.align === UNSET) qualifiers.align = block.align;
  if (own.stream === UNSET) qualifiers.stream = block.stream;
  return qualifiers;
}

function isValidType(cx: Context, { name, type }: Field, mode: BlockMode, isLast: boolean, span: ast.Span): boolean {
  if (type.hasOpaque) {
    error(cx, 'invalid-member', `a block cannot hold the opaque type '${type.name}'`, span);
    return false;
  }
  if (cx.families.matrices?.checkMatrixHolder(cx, { name, type }, mode, span) === false) return false;
  if (type.kind !== 'array' || !hasUnsizedDimension(type)) return true;
  let reason = '';
  if (hasUnsizedDimension(type.element)) reason = 'for every dimension but the outermost';
  else if (mode === 'shared') reason = 'in a shared block';
  else if (allows(cx, IMPLICIT_ARRAY_SIZES) || name.startsWith('gl_')) return true;
  else if (mode !== 'buffer' || !isLast) reason = 'in GLSL ES, unless it is the last member of a buffer block';
  if (reason) error(cx, 'unsized-array', `'${name}' needs a size ${reason}`, span);
  return !reason;
}
