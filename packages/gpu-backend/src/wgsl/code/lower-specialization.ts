/**
 * A specialisation constant becomes an `override`, and functions compute those that are made from others. An override
 * can size the workgroup and the outer dimension of a workgroup array. Wherever else WGSL needs a constant, it is fixed.
 */

import {
  BOOL,
  FLOAT,
  INT,
  is64Bit,
  isInteger,
  isScalarOrVector,
  isSizedScalar,
  type Type,
  UINT,
  VOID,
} from '@tepui/glsl-ir';
import {
  Builder,
  copyNode,
  createConst,
  createNirFunction,
  createNirVariable,
  filledConst,
  forEachInShader,
  type NirShader,
  type NirVariable,
  rewriteShader,
  type Value,
} from '@tepui/nir';
import { constantIn, constantsOf, constantsSizing, typesInCode } from '../../constants/dependencies';
import { expressionOf, inlineDerivedConstants } from '../../constants/derived-constants';
import type { SpecializationConstant } from '../../layout/layout';
import { loadOf } from '../../text/build-statements';
import { type Module, refuse } from '../module';
import { reshape } from './build';
import { lowerLaterOperations } from './lower-later-operations';
import { lowerOperations } from './lower-operations';

const LARGEST_ID = 65535;
/** Each constant is spelt out at each use, so a chain of them could double with every link. */
const LARGEST_EXPRESSION = 512;

/** The value as a fresh expression of overrides alone, if WGSL can have it as one. */
function overrideExpression(value: Value, budget = { left: LARGEST_EXPRESSION }): Value | undefined {
  if (budget.left-- <= 0 || !isScalarOrVector(value.type) || isSizedScalar(value.type.scalar)) return undefined;
  if (value.op === 'const') return value;
  if (value.op === 'variable') {
    const { derivation } = value.data;
    return derivation ? overrideExpression(expressionOf(derivation), budget) : loadOf(value.data);
  }
  if (value.op === 'load') return overrideExpression(value.args[0], budget);
  const args = value.args.flatMap((arg) => overrideExpression(arg, budget) ?? []);
  return args.length === value.args.length ? copyNode(value, args) : undefined;
}

function overrideLength(shader: NirShader, { mode, type }: NirVariable): Value | undefined {
  if (mode !== 'shared' || type.kind !== 'array') return undefined;
  const constant = constantsOf(shader).find(({ name }) => name === type.lengthConstant);
  return constant && overrideExpression(constant.place);
}

/** The constants that WGSL needs the values of. */
export function findUnoverridable(shader: NirShader): NirVariable[] {
  const types: Type[] = [...typesInCode(shader)];
  for (const variable of shader.globals) {
    const { type } = variable;
    types.push(type.kind === 'array' && overrideLength(shader, variable) ? type.element : type);
  }
  const needed = constantsSizing(shader, types);
  // An override is one word.
  needed.push(...constantsOf(shader).filter(({ type, derivation }) => !derivation && isInteger(type) && is64Bit(type)));
  forEachInShader(shader, (value) => {
    if (value.op !== 'texture') return;
    // An offset can be added to the coordinate only where the level, and so the size of a texel, is known.
    const { action, roles } = value.data;
    const operand = value.args[roles.indexOf(action === 'sample' ? 'offset' : 'component')];
    const constant = operand && constantIn(operand);
    if (constant) needed.push(constant);
  });
  return needed;
}

/** WGSL works out both sides of a `select`, and refuses the pipeline if the other one divides by zero. */
function legalizeExpression(module: Module, b: Builder, value: Value, isChoice = false): Value {
  if (value.op === 'load' || value.op === 'const') return value;
  value.args = value.args.map((arg) => legalizeExpression(module, b, arg, isChoice || value.op === 'select'));
  const [left, right] = value.args;
  if (isChoice && (value.op === 'div' || value.op === 'rem') && right.op !== 'const')
    value.args[1] = b.select(b.op('eq', right, filledConst(right.type, 0)), filledConst(right.type, 1), right);
  if (
    value.op === 'swizzle' &&
    value.data.length === 1 &&
    left.op === 'construct' &&
    left.args.length === left.type.components
  )
    return left.args[value.data[0]];
  if (value.op === 'allEqual') return b.op('all', b.op('eq', left, right));
  if (value.op === 'anyNotEqual') return b.op('any', b.op('ne', left, right));
  return lowerOperations(value, b) ?? lowerLaterOperations(module)(value, b) ?? value;
}

/** A literal index past the end refuses the pipeline even in code that never runs, so it must be a run-time value. */
export function indexesOverriddenArray({ arrayLengths }: Module, { op, args }: Value, operand: number): boolean {
  const [array, index] = args;
  if (op !== 'element' || operand !== 1 || array.op !== 'variable' || !arrayLengths.has(array.data)) return false;
  return index.op === 'const' && index.data[0] > 0;
}

function createOverride({ name, type, id, default: value }: SpecializationConstant): NirVariable {
  const scalar = [BOOL, INT, UINT].find((candidate) => candidate.name === type) ?? FLOAT;
  const override = createNirVariable(name, scalar, 'spec-constant');
  override.qualifiers = { ...override.qualifiers, constantId: id };
  override.initializer = createConst(scalar, [value]);
  return override;
}

const scratchBuilder = (): Builder => new Builder(createNirFunction('', VOID, []), []);

/**
 * The workgroup's size can have the id of another constant, and WGSL can declare an id only once. Where their defaults
 * differ, the override's is 0, which no size can be, and each of them takes its own default for that.
 */
function declareOverride(module: Module, record: SpecializationConstant): NirVariable {
  const { workgroupSize = [1, 1, 1], workgroupSizeIds = [] } = module.shader.layout;
  const sharing = constantsOf(module.shader).filter(({ qualifiers }) => qualifiers.constantId === record.id);
  const axes = [0, 1, 2].filter((axis) => workgroupSizeIds[axis] === record.id);
  if (record.id > LARGEST_ID) {
    const message = `the id of a WGSL override can be at most ${LARGEST_ID}`;
    refuse(module.context, 'unsupported-constant-id', message, sharing[0]?.pos ?? module.shader.functions[0].pos);
  }
  if (axes.length === 0) return sharing[0] ?? createOverride(record);
  const defaults = sharing.map(({ initializer }) => Number(initializer?.data[0] ?? 0));
  const agree = new Set([...defaults, ...axes.map((axis) => workgroupSize[axis])]).size === 1;
  const override = createOverride(agree ? record : { ...record, default: 0 });
  const valueAs = (b: Builder, type: Type, byDefault: number): Value => {
    const value = b.convert(b.load(override.place), type.kind === 'scalar' ? type.scalar : 'uint');
    return agree ? value : b.select(b.op('eq', value, filledConst(type, 0)), filledConst(type, byDefault), value);
  };
  for (const [i, constant] of sharing.entries()) {
    const b = scratchBuilder();
    constant.derivation = b.nested('return', () => valueAs(b, constant.type, defaults[i]));
  }
  for (const axis of axes) module.workgroupSize.set(axis, valueAs(scratchBuilder(), UINT, workgroupSize[axis]));
  return override;
}

export function lowerSpecialization(module: Module): void {
  const { shader, context } = module;
  context.reporter.locator = shader.locator;
  for (const record of context.layout.specializationConstants) module.overrides.push(declareOverride(module, record));
  const constants = new Map(constantsOf(shader).map((constant) => [constant.name, constant]));
  if (constants.size === 0) return;
  for (const variable of shader.globals) {
    // Sharing an id has made the expression longer than it was when it was found to fit.
    const constant =
      variable.mode === 'shared' && variable.type.kind === 'array' && constants.get(variable.type.lengthConstant);
    const length = constant && overrideExpression(constant.place, { left: 16 * LARGEST_EXPRESSION });
    if (length) module.arrayLengths.set(variable, legalizeExpression(module, scratchBuilder(), length));
  }
  rewriteShader(shader, ({ op, args: [array] }, b) => {
    const constant = op === 'arrayLength' && array.type.kind === 'array' && constants.get(array.type.lengthConstant);
    return constant ? reshape(b, b.load(constant.place), 'int') : undefined;
  });
  inlineDerivedConstants(shader);
}
