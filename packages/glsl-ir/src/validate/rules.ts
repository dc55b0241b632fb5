import { canBeField, checkGlobal, checkLocal, checkReturnType } from './declaration-rules';
import {
  assignedType,
  binaryType,
  checkArgument,
  checkConstruct,
  checkDemand,
  checkSubroutineSelector,
  conditionalType,
  dereferencedType,
  expectType,
  fieldType,
  indexedType,
  lengthType,
  swizzledType,
  unaryType,
  updatedType,
  writtenVariable,
} from './expression-rules';
import { InvalidIr } from './invalid-ir';
import { checkJump, checkReturn, checkSwitch } from './statement-rules';

/**
 * The rules that `validateIr` applies, one node at a time, for code that checks a tree as it builds it. Each looks at
 * the node's own operands only, and throws an `InvalidIr`.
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
  checkDemand,
  checkSubroutineSelector,
  checkSwitch,
  checkReturn,
  checkJump,
};
