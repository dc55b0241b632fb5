import { present } from '@tepui/base';
import type { ast } from '@tepui/glsl-parser';
import { checkBlock } from '../../check/declarations/blocks/blocks';
import { checkDeclaredName, declareSymbol } from '../../check/declarations/names';
import type { Variable } from '../../ir/ir';
import { flagSettings, numberSettings } from '../../ir/layout-settings';
import { MEMORY_QUALIFIERS } from '../../types/memory-qualifiers';
import { NO_QUALIFIERS, type Qualifiers, UNSET } from '../../types/qualifiers';
import { type Field, type ReferenceType, type StructType, withoutArrays } from '../../types/type';
import { Form } from './forms';
import { refuseKeyword } from './names';
import { findDifference, restateQualifiers, storageOf } from './qualifiers';
import type { Session } from './session';
import * as syntax from './syntax';
import { type Declared, expectDeclared, expectMembers, restateMember, restateSizes } from './types';

function impliedFor({ cx }: Session, { mode, qualifiers }: Variable): Qualifiers {
  if (mode !== 'uniform' && mode !== 'buffer' && mode !== 'shared') return NO_QUALIFIERS;
  return { ...NO_QUALIFIERS, packing: qualifiers.pushConstant ? 'std430' : cx.declarations.defaults[mode].packing };
}

function restateMembers(session: Session, members: readonly Declared[], block: Qualifiers): ast.VariableDeclaration[] {
  const implied = { ...block, packing: NO_QUALIFIERS.packing };
  return members.map((member) => restateMember(session, member, implied));
}

/** Puts a block to the checker. Its `type` gives only the sizes of its instance. */
export function declareBlock(session: Session, block: Variable, name: string, members: readonly Declared[]): void {
  const { cx } = session;
  const { qualifiers } = block;
  const node = syntax.block(
    restateQualifiers(cx, { qualifiers, storage: storageOf(cx, block), implied: impliedFor(session, block) }),
    name,
    restateMembers(session, members, qualifiers),
    block.name ? syntax.declarator(block.name, restateSizes(session, block.type)) : null,
  );
  // Only the members remember which buffer was the default.
  const { defaults } = cx.declarations;
  defaults.xfbBuffer = members.find((member) => member.qualifiers.xfbBuffer !== UNSET)?.qualifiers.xfbBuffer ?? 0;
  checkBlock(cx, node);
  defaults.xfbBuffer = 0;
}

function hasPlainMembers({ mode }: Variable, { fields }: StructType): boolean {
  const [{ qualifiers }] = fields;
  const isAlike = mode === 'uniform' && fields.every((field) => field.qualifiers === qualifiers);
  return isAlike && !findDifference(qualifiers, NO_QUALIFIERS);
}

/** Checks the name of each plain member whose form has passed, and gives the others, of which a block needs one. */
function withoutPassed({ cx, passed }: Session, block: Variable, fields: readonly Field[]): Field[] {
  return fields.filter(({ name, type, precision, pos }, field) => {
    if (field === 0 || !passed.has(Form.UniformMember, type, precision)) return true;
    refuseKeyword(cx, name);
    checkDeclaredName(cx, name, syntax.NOWHERE);
    if (!block.name) declareSymbol(cx, name, { kind: 'member', variable: block, field, pos }, syntax.NOWHERE);
    return false;
  });
}

export function recheckBlock(session: Session, stored: Variable, block: StructType): Variable {
  const { cx } = session;
  const isPlain = hasPlainMembers(stored, block);
  const members = isPlain ? withoutPassed(session, stored, block.fields) : block.fields;
  refuseKeyword(cx, block.name);
  checkDeclaredName(cx, block.name, syntax.NOWHERE);
  declareBlock(session, stored, block.name, members);
  const made = present(cx.globals.at(-1), 'the block was not declared');
  expectDeclared(stored, made);
  expectMembers(members, withoutArrays(made.type));
  if (isPlain) for (const { type, precision } of members) session.passed.add(Form.UniformMember, type, precision);
  return made;
}

export function recheckReference(session: Session, { name, referent }: ReferenceType): void {
  const { cx } = session;
  refuseKeyword(cx, name);
  if (!referent) return;
  const { block, packing, alignment } = referent;
  // What every member has may have been written on the block, where it conflicts with nothing of theirs.
  const shared = MEMORY_QUALIFIERS.filter((word) => block.fields.every(({ qualifiers }) => qualifiers[word]));
  const qualifiers = { ...NO_QUALIFIERS, packing, ...Object.fromEntries(shared.map((word) => [word, true])) };
  const settings = [...flagSettings('buffer_reference'), ...numberSettings({ buffer_reference_align: alignment })];
  // The block may have an instance too, which has taken its name.
  const alias = `${name}#block${cx.declarations.blockNames.size}`;
  const head = restateQualifiers(cx, { qualifiers, storage: 'buffer', settings });
  checkBlock(cx, syntax.block(head, alias, restateMembers(session, block.fields, qualifiers), null));
  const made = cx.scope.findKind(alias, 'struct')?.type;
  if (made?.kind === 'reference' && made.referent) expectMembers(block.fields, made.referent.block);
}
