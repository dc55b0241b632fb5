import type { ast } from '@tepui/glsl-parser';
import { applyFunctionAttributes } from '../../check/attributes';
import { checkDeclaredName } from '../../check/declarations/names';
import { checkParameter } from '../../check/declarations/parameters';
import { resolvePrecision } from '../../check/declarations/types/precision';
import { checkReturnType } from '../../check/functions/signature';
import { createFunction } from '../../ir/create';
import type { IrFunction, Variable } from '../../ir/ir';
import { NO_QUALIFIERS } from '../../types/qualifiers';
import { invalid } from '../invalid-ir';
import { Form } from './forms';
import { refuseKeyword } from './names';
import { restateQualifiers } from './qualifiers';
import { requireKeyword, type Session } from './session';
import { recheckStatements } from './statements';
import * as syntax from './syntax';
import { expectDeclared, expectLengths, restateBase, restateSizes } from './types';

function recheckParameter(session: Session, stored: Variable): void {
  const { cx, passed } = session;
  const { name, type, precision, qualifiers, isConst, direction } = stored;
  checkDeclaredName(cx, name, syntax.NOWHERE);
  // Only an opaque type or `const` keeps a parameter from being `out`.
  const isPlain = qualifiers === NO_QUALIFIERS && (direction === 'in' || !(isConst || type.hasOpaque));
  if (isPlain && passed.has(Form.Parameter, type, precision)) return;
  const node: ast.Parameter = {
    kind: 'parameter',
    qualifiers: restateQualifiers(cx, { qualifiers, precision, isConst, storage: direction }),
    type: restateBase(session, type),
    declarator: syntax.declarator(name, restateSizes(session, type)),
    ...syntax.NOWHERE,
  };
  expectDeclared(stored, checkParameter(cx, node));
  if (isPlain) passed.add(Form.Parameter, type, precision);
}

function recheckResult(session: Session, { name, returnType, returnPrecision }: IrFunction): void {
  const { cx, passed } = session;
  if (passed.has(Form.Result, returnType, returnPrecision)) return;
  const type = checkReturnType(cx, {
    ...restateBase(session, returnType),
    arraySizes: restateSizes(session, returnType),
  });
  expectLengths(name, returnType, type);
  if (resolvePrecision(cx, type, returnPrecision, syntax.NOWHERE) !== returnPrecision)
    invalid(`'${name}' cannot have the precision '${returnPrecision}'`);
  passed.add(Form.Result, returnType, returnPrecision);
}

export function recheckFunction(session: Session, stored: IrFunction): void {
  const { cx } = session;
  const { name, returnType, parameters, inlining, body } = stored;
  refuseKeyword(cx, name);
  checkDeclaredName(cx, name, syntax.NOWHERE);
  recheckResult(session, stored);
  for (const parameter of parameters) recheckParameter(session, parameter);
  if (stored.subroutineTypes.length > 0) requireKeyword(cx, 'subroutine');
  if (inlining) applyFunctionAttributes(cx, createFunction(name, returnType, []), [syntax.attribute(inlining)]);
  cx.currentFunction = stored;
  cx.code.sawReturn = false;
  if (body) recheckStatements(session, body);
  cx.currentFunction = null;
}
