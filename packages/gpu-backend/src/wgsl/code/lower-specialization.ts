/**
 * A specialisation constant becomes an `override`, and one made from others a variable that `main` computes. An override
 * can size a workgroup array but no other, so a constant that does is fixed at its default.
 */

import { BOOL, FLOAT, INT, numericTypeOf, type Type, UINT } from '@tepui/glsl-ir';
import {
  Builder,
  copyNode,
  createConst,
  createNirVariable,
  forEachInstruction,
  jumpOf,
  mainOf,
  type NirVariable,
  prependTo,
  rewriteShader,
  rootVariable,
  type Value,
} from '@tepui/nir';
import type { SpecializationConstant } from '../../layout/layout';
import { loadOf } from '../../text/build-statements';
import { type Module, refuse } from '../module';
import { reshape } from './build';

const LARGEST_ID = 65535;
const LENGTH_OPERATIONS = ['add', 'sub', 'mul', 'div', 'rem', 'convert', 'construct', 'swizzle'];

/** The value as an expression of overrides alone, if it has only operations that no pass needs to change. */
function overrideExpression(value: Value, budget: { left: number }): Value | undefined {
  if (value.op === 'const') return value;
  if (budget.left-- <= 0) return undefined;
  if (value.op === 'load') {
    const { derivation } = rootVariable(value.args[0]);
    return derivation ? overrideExpression(jumpOf(derivation).args[0], budget) : value;
  }
  if (!LENGTH_OPERATIONS.includes(value.op)) return undefined;
  const args = value.args.flatMap((arg) => overrideExpression(arg, budget) ?? []);
  return args.length === value.args.length ? copyNode(value, args) : undefined;
}

function findFixed(module: Module, constants: ReadonlyMap<string, NirVariable>): Set<NirVariable> {
  const fixed = new Set<NirVariable>();
  const seen = new Set<Type>();
  const visit = (type: Type): void => {
    if (seen.has(type)) return;
    seen.add(type);
    if (type.kind === 'struct') for (const field of type.fields) visit(field.type);
    if (type.kind !== 'array') return;
    const constant = constants.get(type.lengthConstant);
    if (constant) fixed.add(constant);
    visit(type.element);
  };
  for (const variable of module.shader.globals) {
    const constant =
      variable.mode === 'shared' && variable.type.kind === 'array' && constants.get(variable.type.lengthConstant);
    const length = constant && overrideExpression(loadOf(constant), { left: 64 });
    if (length) module.arrayLengths.set(variable, length);
    visit(length && variable.type.kind === 'array' ? variable.type.element : variable.type);
  }
  for (const fn of module.shader.functions) {
    for (const { type } of [...fn.params, ...fn.locals]) visit(type);
    forEachInstruction(fn.body, (value) => value.op === 'load' && visit(value.type));
  }
  for (const variable of fixed)
    for (const value of variable.derivation ?? [])
      for (const arg of value.args) if (arg.op === 'variable') fixed.add(arg.data);
  return fixed;
}

function constantsOf(module: Module): Map<string, NirVariable> {
  return new Map(
    module.shader.globals.filter((variable) => variable.mode === 'spec-constant').map((item) => [item.name, item]),
  );
}

/** The workgroup's size can have the id of another constant, and WGSL can declare an id only once. */
function shareIds(module: Module): void {
  const all = [...constantsOf(module).values()];
  for (const { id, name } of module.context.layout.specializationConstants) {
    const sharing = all.filter((variable) => variable.qualifiers.constantId === id);
    const owner = sharing.find((constant) => constant.name === name) ?? sharing[0];
    for (const constant of sharing) {
      if (constant === owner) continue;
      const b = new Builder(mainOf(module.shader), []);
      b.jump('return', [b.convert(b.load(owner.place), numericTypeOf(constant.place).scalar)]);
      constant.derivation = b.block;
    }
  }
}

function declareUnused(constant: SpecializationConstant): NirVariable {
  const scalar = [BOOL, INT, UINT].find((candidate) => candidate.name === constant.type) ?? FLOAT;
  const override = createNirVariable(constant.name, scalar, 'spec-constant');
  override.qualifiers = { ...override.qualifiers, constantId: constant.id };
  override.initializer = createConst(scalar, [constant.default]);
  return override;
}

function lowerConstants(module: Module, fixedIds: ReadonlySet<number>): void {
  const constants = constantsOf(module);
  const byId = new Map<number, NirVariable>();
  module.context.reporter.locator = module.shader.locator;
  rewriteShader(module.shader, (value, b) => {
    const constant =
      value.op === 'arrayLength' &&
      value.args[0].type.kind === 'array' &&
      constants.get(value.args[0].type.lengthConstant);
    return constant ? reshape(b, b.load(constant.place), 'int') : undefined;
  });
  prependTo(mainOf(module.shader), (b) => {
    for (const constant of constants.values()) {
      const { derivation, pos } = constant;
      const id = constant.qualifiers.constantId;
      if (derivation) {
        for (const instruction of derivation.slice(0, -1)) b.block.push(instruction);
        b.store(constant.place, jumpOf(derivation).args[0]);
        constant.derivation = null;
        constant.initializer = null;
      } else if (fixedIds.has(id)) {
        const message = `'${constant.name}' sizes an array, which a WGSL override cannot, so it keeps its default value`;
        module.context.reporter.warning('fixed-specialization-constant', message, pos);
      } else {
        if (id > LARGEST_ID)
          refuse(module.context, 'constant-id', `the id of a WGSL override can be at most ${LARGEST_ID}`, pos);
        byId.set(id, constant);
        continue;
      }
      constant.mode = 'global';
      constant.isConst = !derivation;
    }
  });
  for (const record of module.context.layout.specializationConstants)
    module.overrides.push(byId.get(record.id) ?? declareUnused(record));
}

export function lowerSpecialization(modules: readonly Module[]): void {
  const { layout } = modules[0].context;
  if (layout.specializationConstants.length === 0) return;
  modules.forEach(shareIds);
  const fixed = modules.flatMap((module) => [...findFixed(module, constantsOf(module))]);
  const fixedIds = new Set(fixed.map((variable) => variable.qualifiers.constantId));
  layout.specializationConstants = layout.specializationConstants.filter((constant) => !fixedIds.has(constant.id));
  for (const module of modules) lowerConstants(module, fixedIds);
}
