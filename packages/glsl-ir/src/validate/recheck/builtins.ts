/** Built-in variables, which a source can only use, redeclare, or add a qualifier to. */

import { allows, type Context } from '../../check/context';
import { whenRedeclarable } from '../../check/declarations/builtins/builtin-redeclarations';
import {
  createBuiltin,
  knownBuiltin,
  PER_FRAGMENT_MEMBERS,
  PER_VERTEX_MEMBERS,
} from '../../check/declarations/builtins/builtin-variables';
import { checkDeclaration } from '../../check/declarations/declaration';
import { lookUp } from '../../check/look-up';
import { builtinFacts } from '../../ir/builtin-facts';
import { createVariable } from '../../ir/create';
import type { Variable } from '../../ir/ir';
import { flagSettings, type LayoutSetting, numberSettings } from '../../ir/layout-settings';
import { VOID } from '../../types/builtin-types';
import { isPerVertex } from '../../types/location-count';
import { NO_QUALIFIERS, UNSET } from '../../types/qualifiers';
import { blockOf, isUnsized } from '../../types/queries';
import { invalid } from '../invalid-ir';
import { declareBlock } from './blocks';
import { hasShapeOf } from './builtin-shapes';
import { expectQualifiers, restateQualifiers, storageOf } from './qualifiers';
import { inSomeVersion, requireKeyword, type Session } from './session';
import * as syntax from './syntax';
import { restateBase, restateSizes } from './types';

function needsBlock(cx: Context, variable: Variable): boolean {
  const alone = whenRedeclarable(variable.name);
  return variable.redeclared && !blockOf(variable) && !(alone && allows(cx, alone));
}

/** The block with no instance name, if any built-in was redeclared that can only be as its member. */
function redeclareMembers(session: Session, builtins: readonly Variable[]): Variable[] {
  const { cx } = session;
  const first = builtins.find((variable) => needsBlock(cx, variable));
  if (!first) return [];
  const isMember = (variable: Variable): boolean =>
    needsBlock(cx, variable) || (variable.redeclared && variable.mode === first.mode && isInUnnamedBlock(cx, variable));
  const members = builtins.filter(isMember);
  const block = createVariable('', VOID, first.mode);
  block.qualifiers = { ...NO_QUALIFIERS, stream: first.qualifiers.stream };
  declareBlock(session, block, cx.language.stage === 'fragment' ? 'gl_PerFragment' : 'gl_PerVertex', members);
  return members;
}

function isInUnnamedBlock({ language }: Context, { name }: Variable): boolean {
  return (language.stage === 'fragment' ? PER_FRAGMENT_MEMBERS : PER_VERTEX_MEMBERS).includes(name);
}

function stageSettingsOf({ layout }: Session, { name }: Variable): LayoutSetting[] {
  if (name === 'gl_FragDepth') return flagSettings(layout.depth !== 'depth_any' && layout.depth);
  if (name !== 'gl_FragCoord') return [];
  return flagSettings(
    layout.originUpperLeft && 'origin_upper_left',
    layout.pixelCenterInteger && 'pixel_center_integer',
  );
}

function redeclare(session: Session, stored: Variable): void {
  const { cx } = session;
  const block = blockOf(stored);
  if (block) {
    declareBlock(session, stored, block.name, block.fields);
    return;
  }
  const original = createBuiltin(cx, stored.name) ?? stored;
  const head = restateQualifiers(cx, {
    qualifiers: { ...stored.qualifiers, invariant: false },
    implied: original.qualifiers,
    storage: stored.qualifiers.fetches ? undefined : storageOf(cx, stored),
    settings: stageSettingsOf(session, stored),
  });
  const sizes = restateSizes(session, isUnsized(original.type) ? stored.type : original.type);
  checkDeclaration(
    cx,
    syntax.variable(head, restateBase(session, stored.type), syntax.declarator(stored.name, sizes)),
    null,
  );
}

/** What `invariant gl_Position;` and its kin add. */
function requalify(cx: Context, { name, qualifiers }: Variable, made: Variable): void {
  for (const word of ['invariant', 'precise'] as const) {
    if (!qualifiers[word] || made.qualifiers[word]) continue;
    requireKeyword(cx, word);
    inSomeVersion(cx, () => checkDeclaration(cx, syntax.qualifiersAlone([syntax.keyword(word)], name), null));
  }
  if (qualifiers.constantId === UNSET) return;
  const id = syntax.layout(numberSettings({ constant_id: qualifiers.constantId }));
  checkDeclaration(cx, syntax.qualifiersAlone([id], name), null);
}

/** If not, a limit gives it, and the shader may have seen a lower one. */
function hasFixedLength({ language }: Context, { name, mode, qualifiers }: Variable): boolean {
  return builtinFacts(name).isPerPatch || isPerVertex(language.stage, mode, qualifiers);
}

function recheckBuiltin(session: Session, stored: Variable, isDeclared: boolean): void {
  const { cx } = session;
  const { name, mode, type } = stored;
  if (stored.redeclared && !isDeclared) redeclare(session, stored);
  if (name.startsWith('gl_')) inSomeVersion(cx, () => lookUp(cx, name, syntax.NOWHERE));
  const made = knownBuiltin(cx, name) ?? invalid(`there is no built-in variable '${name}'`);
  if (stored.qualifiers !== NO_QUALIFIERS) requalify(cx, stored, made);
  if (made.mode !== mode || !hasShapeOf(type, made.type, !hasFixedLength(cx, made)))
    invalid(`'${name}' cannot be a '${mode}' variable of type '${type.name}'`);
  expectQualifiers(name, stored.qualifiers, made.qualifiers);
  made.type = type;
  made.read = stored.read;
  made.written = stored.written;
}

export function recheckBuiltins(session: Session, builtins: readonly Variable[]): void {
  for (const { name, type } of builtins) {
    const isKnown = !name.startsWith('gl_') || session.cx.builtins.variables(name) || blockOf({ type });
    if (!isKnown) invalid(`there is no built-in variable '${name}'`);
  }
  const members = redeclareMembers(session, builtins);
  for (const stored of builtins) recheckBuiltin(session, stored, members.includes(stored));
}
