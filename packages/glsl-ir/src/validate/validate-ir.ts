import type { Language } from '@tepui/glsl-parser';
import type { BuiltinLibrary } from '../builtin-library';
import type { Direction, Expression, IrFunction, Statement, Variable } from '../ir/ir';
import { walkExpression } from '../ir/walk';
import { BOOL } from '../types/builtin-types';
import { isPerVertex } from '../types/location-count';
import { holds, isUnsized, isValueType } from '../types/queries';
import type { Type } from '../types/type';
import { invalid } from './invalid-ir';
import type { IrUnit } from './recheck/recheck';
import { irRules } from './rules';
import type { Enclosure } from './statement-rules';

function checkArguments(
  args: readonly Expression[],
  parameters: readonly { type: Type; direction: Direction }[],
): void {
  if (args.length !== parameters.length) invalid(`a call has ${args.length} arguments for ${parameters.length}`);
  for (const [i, { type, direction }] of parameters.entries()) {
    if (direction !== 'in') irRules.writtenVariable(args[i]);
    irRules.checkArgument(args[i], type, direction);
  }
}

/** The type that a node must have, given those of its operands. */
function requiredType(node: Expression): Type {
  switch (node.kind) {
    case 'constant':
      if (!isValueType(node.type) || node.values.length !== node.type.components)
        invalid(`a constant '${node.type.name}' has ${node.values.length} values`);
      return node.type;
    case 'variable':
      // A use from before the array got its size keeps the unsized type.
      return holds(node.type, isUnsized) ? node.type : node.variable.type;
    case 'field':
      return irRules.fieldType(node.object, node.field);
    case 'index':
      return irRules.indexedType(node.object, node.index);
    case 'swizzle':
      return irRules.swizzledType(node.object, node.components);
    case 'unary':
      return irRules.unaryType(node.operator, node.operand);
    case 'update':
      irRules.writtenVariable(node.target);
      return irRules.updatedType(node.operator, node.target);
    case 'binary':
      return irRules.binaryType(node.operator, node.left.type, node.right.type);
    case 'assign':
      irRules.writtenVariable(node.target);
      return irRules.assignedType(node.operator, node.target, node.value);
    case 'conditional':
      return irRules.conditionalType(node.condition, node.whenTrue, node.whenFalse);
    case 'construct':
      irRules.checkConstruct(node.type, node.args);
      return node.type;
    case 'call':
      checkArguments(node.args, node.callee.parameters);
      return node.callee.returnType;
    case 'builtin':
      checkArguments(node.args, node.signature.parameters);
      return node.signature.returnType;
    case 'subroutine-call':
      irRules.checkSubroutineSelector(node.selector);
      checkArguments(node.args, node.prototype.parameters);
      return node.prototype.returnType;
    case 'dereference':
      return irRules.dereferencedType(node.operand);
    case 'length':
      return irRules.lengthType(node.array);
  }
}

function checkExpression(root: Expression | null, type?: Type): void {
  if (!root) return;
  walkExpression(root, (node) => irRules.expectType(node, requiredType(node)));
  if (type) irRules.expectType(root, type);
}

function checkFunction(fn: IrFunction, { stage }: Language): void {
  const checkBlock = (block: readonly Statement[], enclosure: Enclosure): void => {
    for (const statement of block) checkStatement(statement, enclosure);
  };
  const checkStatement = (node: Statement, enclosure: Enclosure): void => {
    switch (node.kind) {
      case 'declare':
        irRules.checkLocal(node.variable);
        checkExpression(node.value, node.variable.type);
        break;
      case 'evaluate':
        checkExpression(node.expression);
        break;
      case 'if':
        checkExpression(node.condition, BOOL);
        checkBlock(node.whenTrue, enclosure);
        checkBlock(node.whenFalse, enclosure);
        break;
      case 'loop':
        checkExpression(node.condition, BOOL);
        checkExpression(node.step);
        checkBlock(node.body, 'loop');
        break;
      case 'switch':
        checkExpression(node.selector);
        irRules.checkSwitch(node.selector, node.cases);
        for (const { body } of node.cases) checkBlock(body, enclosure === 'loop' ? 'loop' : 'switch');
        break;
      case 'return':
        checkExpression(node.value);
        irRules.checkReturn(node.value, fn.returnType);
        break;
      default:
        irRules.checkJump(node.kind, enclosure, stage);
    }
  };
  irRules.checkReturnType(fn);
  fn.parameters.forEach(irRules.checkLocal);
  checkBlock(fn.body ?? [], 'function');
}

function checkGlobal(variable: Variable, language: Language): void {
  const { type, mode, qualifiers, initializer } = variable;
  const isSizedByLinker = isUnsized(type) && isPerVertex(language.stage, mode, qualifiers);
  if (!isSizedByLinker) irRules.checkGlobal(variable, language);
  checkExpression(initializer, type);
}

/**
 * Says what is wrong with the types and jumps of some IR: the first fault of each global and function. If nothing is, it
 * gives the first of the checker's rules that is broken.
 */
export function validateIr(unit: IrUnit, builtins: BuiltinLibrary): string[] {
  const { language, globals, functions } = unit;
  const faults: string[] = [];
  const attempt = (name: string, check: () => void): void => {
    try {
      check();
    } catch (error) {
      if (!(error instanceof irRules.InvalidIr)) throw error;
      faults.push(`in '${name}': ${error.message}`);
    }
  };
  for (const variable of globals) attempt(variable.name, () => checkGlobal(variable, language));
  for (const fn of functions) attempt(fn.name, () => checkFunction(fn, language));
  if (faults.length === 0) attempt(language.stage, () => irRules.recheck(unit, builtins));
  return faults;
}
