import { findCoreSignature } from '@tepui/builtins';
import {
  axisCount,
  BOOL,
  type BuiltinParameter,
  childCount,
  childType,
  cooperativeResult,
  FLOAT,
  fillsCooperative,
  holdsAddress,
  INT,
  isCooperative,
  isInteger,
  isNumeric,
  isTexture,
  numericType,
  sameType,
  type TextureForm,
  type TextureType,
  type Type,
  VEC2,
} from '@tepui/glsl-ir';
import type { Value } from './nir';
import type { BuiltinOpcode, OperatorOpcode } from './opcodes';
import { isPlace, rootVariable } from './query';
import { resultType } from './typing';

const scalarOf = (type: Type): string => (isNumeric(type) ? type.scalar : '');

function hasChild(parent: Type, index: number, child: Type): boolean {
  if (isCooperative(parent)) return child === parent.component;
  if (parent.kind !== 'struct' && parent.kind !== 'array' && parent.kind !== 'matrix' && parent.kind !== 'vector')
    return false;
  return (parent.kind !== 'struct' || index < parent.fields.length) && sameType(childType(parent, index), child);
}

function isValidConstruct({ type, args }: Value): boolean {
  if (isCooperative(type)) return args.length === 1 && args[0].type === type.component;
  if (type.kind === 'vector') {
    const size = args.reduce((sum, arg) => sum + arg.type.components, 0);
    return (
      (size === 1 || size === type.rows) &&
      args.every((arg) => scalarOf(arg.type) === type.scalar && arg.type.kind !== 'matrix')
    );
  }
  if (type.kind !== 'struct' && type.kind !== 'array' && type.kind !== 'matrix') return false;
  return args.length === childCount(type) && args.every((arg, i) => hasChild(type, i, arg.type));
}

function isValidOperation(op: OperatorOpcode | BuiltinOpcode, { type, args, info }: Value): boolean {
  const [left, right] = args.map((arg) => arg.type);
  if (isCooperative(type))
    return sameType(type, (op === 'neg' ? left : cooperativeResult(info.operator, left, right)) ?? BOOL);
  if (
    info.typing === 'widest' &&
    !(scalarOf(left) === scalarOf(right) && (left === right || left.kind === 'scalar' || right.kind === 'scalar'))
  )
    return false;
  if ((info.typing === 'comparison' || info.typing === 'bool') && !sameType(left, right)) return false;
  if (
    info.typing === 'product' &&
    !(isNumeric(left) && isNumeric(right) && (left.kind === 'vector' ? left.rows : left.columns) === right.rows)
  )
    return false;
  const types = args.map((arg) => arg.type);
  const expected = info.typing === 'builtin' ? findCoreSignature(op, types)?.returnType : resultType(op, args);
  return expected !== undefined && sameType(expected, type);
}

function isValidStore(place: Value, value: Value, components: readonly number[] | null): boolean {
  const { mode, isConst } = rootVariable(place);
  if (isConst || mode === 'in' || mode === 'uniform' || mode === 'system-value' || mode === 'spec-constant')
    return false;
  const { type } = place;
  if (!components) return sameType(type, value.type);
  return (
    type.kind === 'vector' &&
    value.type === numericType(type.scalar, components.length) &&
    components.every((i) => i < type.rows)
  );
}

function isTextureResult({ action, roles }: TextureForm, texture: TextureType, result: Type): boolean {
  if (roles.includes('texel')) return result === INT;
  const texel = numericType(texture.texel, 4);
  switch (action) {
    case 'sample':
      // Written as GLSL, the old shadow lookups keep their vector.
      return result === texel || (texture.shadow && result === FLOAT);
    case 'fetch':
    case 'gather':
      return result === texel;
    case 'size':
      // A cube's faces are flat.
      return (
        result === numericType('int', (texture.dimension === 'Cube' ? 2 : axisCount(texture)) + Number(texture.arrayed))
      );
    case 'levels':
    case 'samples':
      return result === INT;
    case 'query-lod':
      return result === VEC2;
  }
}

/** Whether an instruction's operands are of the right kinds and types for it and for its own type. */
export function isWellTyped(instruction: Value): boolean {
  const { type, args } = instruction;
  const [first, second, third] = args;
  if (instruction.info.arity >= 0 && args.length !== instruction.info.arity) return false;
  const takesValues = !args.some(isPlace);
  switch (instruction.op) {
    case 'field':
      return isPlace(first) && first.type.kind === 'struct' && hasChild(first.type, instruction.data, type);
    case 'element':
      return (
        isPlace(first) &&
        first.type.kind !== 'struct' &&
        hasChild(first.type, 0, type) &&
        (isInteger(second.type) || (second.type.kind === 'reference' && first.op === 'variable')) &&
        !isPlace(second)
      );
    case 'load':
      return isPlace(first) && sameType(first.type, type) && !type.hasOpaque;
    case 'store':
      return isPlace(first) && !isPlace(second) && isValidStore(first, second, instruction.data);
    case 'extract':
      return (
        takesValues &&
        first.type.kind !== 'vector' &&
        !isCooperative(first.type) &&
        hasChild(first.type, instruction.data, type)
      );
    case 'swizzle':
      return (
        takesValues &&
        first.type.kind === 'vector' &&
        type === numericType(first.type.scalar, instruction.data.length) &&
        instruction.data.every((i) => i < first.type.components)
      );
    case 'construct':
      return takesValues && isValidConstruct(instruction);
    case 'convert':
      if (isCooperative(type)) return takesValues && isCooperative(first.type) && fillsCooperative(type, first.type);
      return (
        takesValues &&
        isNumeric(type) &&
        isNumeric(first.type) &&
        first.type === numericType(first.type.scalar, type.rows, type.columns)
      );
    case 'reinterpret':
      return takesValues && holdsAddress(type) && holdsAddress(first.type);
    case 'select':
      return (
        takesValues &&
        (type.kind === 'scalar' || type.kind === 'vector') &&
        second.type === type &&
        third.type === type &&
        (first.type === BOOL || first.type === numericType('bool', type.rows))
      );
    case 'call': {
      const { params, returnType } = instruction.data;
      const fits = (param: Value, i: number): boolean =>
        sameType(param.type, args[i].type) &&
        (param.op === 'variable') === (isPlace(args[i]) || args[i].op === 'combine');
      return sameType(returnType, type) && params.length === args.length && params.every(fits);
    }
    case 'intrinsic': {
      const { parameters } = instruction.data;
      const fits = ({ direction }: BuiltinParameter, i: number): boolean => direction === 'in' || isPlace(args[i]);
      return parameters.length === args.length && parameters.every(fits);
    }
    case 'texture':
      return (
        instruction.data.roles.length === args.length &&
        args.length > 0 &&
        isTexture(first.type) &&
        isTextureResult(instruction.data, first.type, type)
      );
    case 'if':
    case 'while':
      return args.length > 0 && first.type === BOOL;
    case 'switch':
      return isInteger(first.type) && instruction.data.cases.filter((item) => item.isDefault).length === 1;
    default:
      if (instruction.info.typing === 'given') return true;
      // Operators and built-ins are exactly the opcodes whose type is not given.
      return (
        (takesValues || instruction.info.typing === 'builtin') &&
        isValidOperation(instruction.op as OperatorOpcode | BuiltinOpcode, instruction)
      );
  }
}
