import { canBeField, checkGlobal, checkLocal, checkReturnType } from './declaration-rules';
import {
  assignedType,
  binaryType,
  checkArgument,
  checkConstruct,
  checkSubroutineSelector,
  conditionalType,
  dereferencedType,
  expectType,
  fieldType,
  indexedType,
  isArithmetic,
  lengthType,
  swizzledType,
  unaryType,
  updatedType,
  writtenVariable,
} from './expression-rules';
import { InvalidIr } from './invalid-ir';
import { recheck } from './recheck/recheck';
import { checkJump, checkReturn, checkSwitch } from './statement-rules';

/**
 * The rules that `validateIr` applies, one node at a time, for code that checks a tree as it builds it. Each looks at
 * the node's own operands only, but for `recheck`, which takes the finished stage. All throw an `InvalidIr`.
 */
export const irRules = {
  InvalidIr,
  checkGlobal,
  checkLocal,
  checkReturnType,
  canBeField,
  expectType,
  binaryType,
  unaryType,
  updatedType,
  assignedType,
  conditionalType,
  dereferencedType,
  fieldType,
  swizzledType,
  lengthType,
  indexedType,
  checkConstruct,
  writtenVariable,
  checkArgument,
  checkSubroutineSelector,
  checkSwitch,
  checkReturn,
  checkJump,
  isArithmetic,
  recheck,
};
