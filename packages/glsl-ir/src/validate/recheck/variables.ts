/** The author's own variables. */

import { present } from '@tepui/base';
import type { ast } from '@tepui/glsl-parser';
import { checkDeclaredName, declareSymbol } from '../../check/declarations/names';
import { checkVariables } from '../../check/declarations/variables';
import type { Variable } from '../../ir/ir';
import { flagSettings, type LayoutSetting } from '../../ir/layout-settings';
import { NO_QUALIFIERS } from '../../types/qualifiers';
import { baseKind, blockOf } from '../../types/queries';
import { invalid } from '../invalid-ir';
import { recheckBlock } from './blocks';
import { Form } from './forms';
import { refuseKeyword } from './names';
import { restateQualifiers, storageOf } from './qualifiers';
import { inSomeVersion, type Session } from './session';
import * as syntax from './syntax';
import { expectDeclared, restateBase, restateSizes } from './types';

/** Undefined if the declaration has more to it. */
function formOf({ mode, type, qualifiers, isConst, initializer }: Variable): Form | undefined {
  if (qualifiers !== NO_QUALIFIERS || type.kind === 'array' || type.kind === 'struct' || isConst) return undefined;
  if (mode === 'global') return !initializer || initializer.kind === 'constant' ? Form.Global : undefined;
  if (initializer) return undefined;
  return mode === 'uniform' ? Form.Uniform : mode === 'in' ? Form.Input : mode === 'out' ? Form.Output : undefined;
}

/** The shaders of a stage need not keep the names of these apart from those of one another's blocks. */
function isPrivate({ mode }: Variable): boolean {
  return mode === 'global' || mode === 'spec-constant';
}

function accessOf({ layout }: Session, variable: Variable): readonly LayoutSetting[] {
  const kind = baseKind(variable);
  if (variable.mode !== 'uniform' || (kind !== 'sampler' && kind !== 'image')) return syntax.NONE;
  if (variable.qualifiers.bindless) return flagSettings(`bindless_${kind}`);
  return layout[`${kind}Access`] ? flagSettings(`bound_${kind}`) : syntax.NONE;
}

function restateInitializer({ mode, initializer }: Variable): ast.Initializer | null {
  if (!initializer) return null;
  return mode === 'shared' ? { kind: 'initializer-list', items: [], ...syntax.NOWHERE } : syntax.standIn(initializer);
}

function restateGlobal(session: Session, stored: Variable): ast.VariableDeclaration {
  const { cx } = session;
  const { name, type, qualifiers, precision, isConst } = stored;
  const settings = accessOf(session, stored);
  const head = restateQualifiers(cx, { qualifiers, precision, isConst, storage: storageOf(cx, stored), settings });
  if (baseKind(stored) === 'subroutine') head.push({ kind: 'subroutine-qualifier', types: [], ...syntax.NOWHERE });
  const declarator = syntax.declarator(name, restateSizes(session, type), restateInitializer(stored));
  return syntax.variable(head, restateBase(session, type), declarator);
}

function recheckLoose(session: Session, stored: Variable): Variable {
  const { cx } = session;
  const node = restateGlobal(session, stored);
  const declare = (): Variable => present(checkVariables(cx, node, null), 'nothing was declared');
  if (isPrivate(stored)) cx.scope.enter();
  const made = stored.qualifiers.invariant ? inSomeVersion(cx, declare) : declare();
  if (isPrivate(stored)) cx.scope.leave();
  // A size that the checker has named has the precision of its expression, which may be none.
  expectDeclared(stored, stored.mode === 'spec-constant' ? { ...made, precision: stored.precision } : made);
  return made;
}

export function recheckGlobal(session: Session, stored: Variable): void {
  const { cx, passed } = session;
  const { name, type, mode, precision, isConst, pos } = stored;
  refuseKeyword(cx, name);
  const form = formOf(stored);
  if (form !== undefined && passed.has(form, type, precision)) {
    checkDeclaredName(cx, name, syntax.NOWHERE);
    if (!isPrivate(stored)) declareSymbol(cx, name, { kind: 'variable', variable: stored, pos }, syntax.NOWHERE);
    cx.globals.push(stored);
    return;
  }
  const block = blockOf(stored);
  const made = block ? recheckBlock(session, stored, block) : recheckLoose(session, stored);
  if (made.mode !== mode || made.isConst !== isConst) invalid(`'${name}' cannot be a '${mode}' variable`);
  made.read = stored.read;
  made.written = stored.written;
  if (form !== undefined) passed.add(form, type, precision);
}

/** Its value is for the walk over the code, and whether it is `const` matters to no one later. */
export function recheckLocal(session: Session, stored: Variable): void {
  const { cx, passed } = session;
  const { name, type, precision, qualifiers } = stored;
  checkDeclaredName(cx, name, syntax.NOWHERE);
  if (qualifiers === NO_QUALIFIERS && passed.has(Form.Local, type, precision)) return;
  const declarator = syntax.declarator(name, restateSizes(session, type));
  const node = syntax.variable(
    restateQualifiers(cx, { qualifiers, precision }),
    restateBase(session, type),
    declarator,
  );
  cx.scope.enter();
  const made = present(checkVariables(cx, node, []), 'nothing was declared');
  cx.scope.leave();
  // One that the checker has added has the precision of an expression, which may be none.
  expectDeclared(stored, precision === 'none' ? { ...made, precision } : made);
  if (qualifiers === NO_QUALIFIERS) passed.add(Form.Local, type, precision);
}
