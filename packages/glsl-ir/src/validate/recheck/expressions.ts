/** Plain arithmetic is settled by its types. Each node that has further rules goes to the checker's function for it. */

import { allows, requireFeature } from '../../check/context';
import { passMatrixArguments } from '../../check/cooperative-matrices';
import { passArguments } from '../../check/expressions/arguments';
import { requireOperator } from '../../check/expressions/arithmetic';
import { callBuiltin } from '../../check/expressions/builtin-call';
import { INTEGER_OPERATORS, SAMPLER_CONSTRUCTORS, SCALAR_SWIZZLES } from '../../check/expressions/features';
import { checkBufferRead } from '../../check/expressions/memory-access';
import { matchesByConversion } from '../../check/expressions/overloads';
import { convertReference } from '../../check/expressions/references';
import { markWritten } from '../../check/expressions/static-use';
import { checkVariableIndex } from '../../check/expressions/subscript';
import { requireWholeValue } from '../../check/expressions/whole-value';
import { checkWebGlColorIndex } from '../../check/webgl/indexing';
import { chainRoot, isLink } from '../../ir/access-chain';
import { describeCall } from '../../ir/calls';
import { isMatrixFunction } from '../../ir/cooperative-matrices';
import type {
  Assign,
  BuiltinCall,
  BuiltinSignature,
  Construct,
  Expression,
  IndexAccess,
  IrFunction,
} from '../../ir/ir';
import { VOID } from '../../types/builtin-types';
import { isHandle } from '../../types/handles';
import { blockOf, isInteger } from '../../types/queries';
import { isNumeric, isReference } from '../../types/type';
import { isArithmetic } from '../expression-rules';
import { invalid } from '../invalid-ir';
import { inSomeVersion, type Session } from './session';
import { call, NOWHERE } from './syntax';
import { recheckValueType } from './types';

function recheckIndex(session: Session, { object, index }: IndexAccess): void {
  const { cx } = session;
  const { type } = object;
  recheckValue(session, index);
  if (type.kind !== 'array') return;
  if (index.kind === 'constant') checkWebGlColorIndex(cx, object, Number(index.values[0]), NOWHERE);
  else inSomeVersion(cx, () => checkVariableIndex(cx, object, type, index, NOWHERE));
}

/** For an expression that may be read, written or both. */
function recheckAccess(session: Session, node: Expression): void {
  let link = node;
  for (; isLink(link); link = link.object) {
    if (link.kind === 'index') recheckIndex(session, link);
    else if (link.kind === 'swizzle' && link.object.type.kind === 'scalar')
      requireFeature(session.cx, SCALAR_SWIZZLES, 'a swizzle of a scalar', NOWHERE);
  }
  if (link.kind === 'dereference') recheckValue(session, link.operand);
  else if (link.kind !== 'variable') recheckValue(session, link);
}

function recheckRead({ cx, hasBuffers }: Session, node: Expression): void {
  if (hasBuffers && chainRoot(node)?.mode === 'buffer') checkBufferRead(cx, node, NOWHERE);
}

function recheckAssignment(session: Session, { type, operator, target, value }: Assign): void {
  const { cx } = session;
  recheckAccess(session, target);
  markWritten(cx, target, NOWHERE);
  recheckValue(session, value);
  if (operator === null) {
    if (!isNumeric(type) && !blockOf(target)) requireWholeValue(cx, type, 'assigning', NOWHERE);
    return;
  }
  recheckRead(session, target);
  requireOperator(cx, operator, NOWHERE);
}

function recheckConstructor(session: Session, { type, args }: Construct): void {
  const { cx } = session;
  for (const argument of args) recheckValue(session, argument);
  const from = args[0].type;
  if (isReference(type) || (isReference(from) && isNumeric(type))) convertReference(cx, type, [...args], call(args));
  if (isNumeric(type)) return;
  recheckValueType(session, type);
  if (type.kind === 'sampler' && !isHandle(from)) requireFeature(cx, SAMPLER_CONSTRUCTORS, `'${type.name}()'`, NOWHERE);
}

function recheckCall(session: Session, callee: IrFunction, args: readonly Expression[]): void {
  const { cx } = session;
  const isPlain = callee.parameters.every(({ type, direction }) => direction === 'in' && !type.hasOpaque);
  for (const argument of args) (isPlain ? recheckValue : recheckAccess)(session, argument);
  if (isPlain) return;
  if (!matchesByConversion(cx, callee, args)) invalid(`there is no function '${describeCall(callee.name, args)}'`);
  passArguments(cx, callee, [...args], call(args));
}

/** Checks that the language has it, and says whether it asks more of a call than the types of its arguments. */
function recheckSignature({ cx, signatures }: Session, signature: BuiltinSignature): boolean {
  let hasRules = signatures.get(signature);
  if (hasRules !== undefined) return hasRules;
  const { name, availability, parameters, intrinsic, imageAccess } = signature;
  if (!allows(cx, availability)) inSomeVersion(cx, () => requireFeature(cx, availability, `'${name}'`, NOWHERE));
  hasRules =
    intrinsic !== null ||
    imageAccess !== null ||
    parameters.length === 0 ||
    parameters.some(({ direction, demand }) => direction !== 'in' || demand !== 'none');
  signatures.set(signature, hasRules);
  return hasRules;
}

function recheckBuiltinCall(session: Session, { signature, args }: BuiltinCall): void {
  const { cx } = session;
  const hasRules = recheckSignature(session, signature);
  for (const argument of args) (hasRules ? recheckAccess : recheckValue)(session, argument);
  if (!hasRules) return;
  if (isMatrixFunction(signature.name)) passMatrixArguments(cx, signature, args, call(args));
  else if (matchesByConversion(cx, signature, args)) callBuiltin(cx, signature, [...args], call(args));
  else invalid(`there is no built-in '${describeCall(signature.name, args)}'`);
  if (cx.code.misdeclaredBuffers.size > 0) invalid(`'${signature.name}' reads what is writeonly`);
}

export function recheckValue(session: Session, node: Expression): void {
  const { cx } = session;
  switch (node.kind) {
    case 'constant':
      if (node.type.kind !== 'scalar') recheckValueType(session, node.type);
      break;
    case 'variable':
      recheckRead(session, node);
      break;
    case 'field':
    case 'index':
    case 'swizzle':
    case 'dereference':
      recheckAccess(session, node);
      recheckRead(session, node);
      break;
    case 'length':
      recheckAccess(session, node.array);
      break;
    case 'unary':
      if (node.operator === '~') requireFeature(cx, INTEGER_OPERATORS, "the '~' operator", NOWHERE);
      recheckValue(session, node.operand);
      break;
    case 'update':
      recheckValue(session, node.target);
      markWritten(cx, node.target, NOWHERE);
      break;
    case 'binary': {
      const { operator, left, right } = node;
      recheckValue(session, left);
      recheckValue(session, right);
      if (operator === '==' || operator === '!=') requireWholeValue(cx, left.type, 'comparing', NOWHERE);
      else if (isInteger(node.type) && isArithmetic(operator)) requireOperator(cx, operator, NOWHERE);
      break;
    }
    case 'assign':
      recheckAssignment(session, node);
      break;
    case 'conditional':
      recheckValue(session, node.condition);
      cx.code.controlDepth++;
      recheckValue(session, node.whenTrue);
      recheckValue(session, node.whenFalse);
      cx.code.controlDepth--;
      if (node.type !== VOID) requireWholeValue(cx, node.type, 'selecting', NOWHERE);
      break;
    case 'construct':
      recheckConstructor(session, node);
      break;
    case 'call':
      recheckCall(session, node.callee, node.args);
      break;
    case 'subroutine-call':
      recheckValue(session, node.selector);
      recheckCall(session, node.prototype, node.args);
      break;
    case 'builtin':
      recheckBuiltinCall(session, node);
      break;
  }
}
