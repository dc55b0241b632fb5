/**
 * A specialisation constant becomes an `override`, and one made from others a variable that `main` computes. An override
 * can size a workgroup array but no other, so a constant that does is fixed at its default.
 */
import type { Type } from '@tepui/glsl-ir';
import { copyNode, forEachInstruction, jumpOf, type NirVariable, rewriteShader, type Value } from '@tepui/nir';
import { type Module, prependToMain, refuse } from '../module';
import { reshape } from './build';

const LARGEST_ID = 65535;
const LENGTH_OPERATIONS = ['add', 'sub', 'mul', 'div', 'rem', 'convert', 'construct', 'swizzle'];

/** The value as an expression of overrides alone, if it has only operations that no pass needs to change. */
function overrideExpression(value: Value, budget: { left: number }): Value | undefined {
  if (value.op === 'const') return value;
  if (value.op === 'load') return overrideExpression(value.args[0], budget);
  if (budget.left-- === 0) return undefined;
  if (value.op === 'variable') {
    const { derivation } = value.data;
    return derivation ? overrideExpression(jumpOf(derivation).args[0], budget) : value;
  }
  if (!LENGTH_OPERATIONS.includes(value.op)) return undefined;
  const args: Value[] = [];
  for (const arg of value.args) {
    const operand = overrideExpression(arg, budget);
    if (!operand) return undefined;
    args.push(operand);
  }
  return copyNode(value, args);
}

function findFixed({ shader, arrayLengths }: Module, constants: ReadonlyMap<string, NirVariable>): Set<NirVariable> {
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
  for (const variable of shader.globals) {
    const { type, mode } = variable;
    const constant = mode === 'shared' && type.kind === 'array' && constants.get(type.lengthConstant);
    const length = constant && overrideExpression(constant.place, { left: 64 });
    if (length) arrayLengths.set(variable, length);
    visit(length && type.kind === 'array' ? type.element : type);
  }
  for (const fn of shader.functions) {
    for (const { type } of [...fn.params, ...fn.locals]) visit(type);
    forEachInstruction(fn.body, ({ op, type }) => op === 'load' && visit(type));
  }
  for (const { derivation } of fixed)
    for (const { args } of derivation ?? []) for (const arg of args) if (arg.op === 'variable') fixed.add(arg.data);
  return fixed;
}

export function lowerSpecialization(module: Module): void {
  const { shader, context } = module;
  const all = shader.globals.filter(({ mode }) => mode === 'spec-constant');
  if (all.length === 0) return;
  const constants = new Map(all.map((constant) => [constant.name, constant]));
  const fixed = findFixed(module, constants);
  rewriteShader(shader, ({ op, args }, b) => {
    const constant =
      op === 'arrayLength' && args[0].type.kind === 'array' && constants.get(args[0].type.lengthConstant);
    return constant ? reshape(b, b.load(constant.place), 'int') : undefined;
  });
  prependToMain(shader, (b) => {
    for (const constant of all) {
      const { derivation, name, pos } = constant;
      if (derivation) {
        for (const instruction of derivation.slice(0, -1)) b.block.push(instruction);
        b.store(constant.place, jumpOf(derivation).args[0]);
        constant.derivation = null;
      } else if (fixed.has(constant)) {
        const message = `'${name}' sizes an array, which a WGSL override cannot, so it is fixed at its default value`;
        context.reporter.warning('fixed-specialization-constant', message, pos);
      } else if (constant.qualifiers.constantId > LARGEST_ID) {
        refuse(context, 'constant-id', `the id of a WGSL override can be at most ${LARGEST_ID}`, pos);
      } else continue;
      constant.mode = 'global';
      constant.isConst = !derivation;
    }
  });
}
