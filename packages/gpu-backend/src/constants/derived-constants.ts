/** The two forms that targets take a derived constant in: code in the functions that read it, or one expression. */

import { declaredName } from '@tepui/glsl-ir';
import {
  type Block,
  Cloner,
  constantIndex,
  copyNode,
  createConst,
  createNode,
  forEachInstruction,
  holdInLocal,
  isFixedStep,
  isPlace,
  jumpOf,
  type NirFunction,
  type NirShader,
  type NirVariable,
  pathOf,
  prependTo,
  resolve,
  rewriteFunction,
  rootVariable,
  type Value,
} from '@tepui/nir';
import { followSteps } from '../legalize/rewrite-places';
import { addConstantsIn } from './dependencies';

function computeAtStart(shader: NirShader, fn: NirFunction, constants: NirVariable[]): Map<NirVariable, Value> {
  const values = new Map<NirVariable, Value>();
  prependTo(fn, (b) => {
    for (const constant of constants) {
      const derivation = constant.derivation ?? [];
      const cloner = new Cloner();
      // A dynamic index goes through memory: a local, or a table that the optimiser may have found no other use for.
      forEachInstruction(derivation, ({ op, args: [place] }) => {
        if (op === 'store') cloner.values.set(place, b.local('', place.type, place.precision).place);
        const table = op === 'element' && place.op === 'variable' && place.data.isConst && place.data;
        if (table && !shader.globals.includes(table)) shader.globals.push(table);
      });
      const copy = cloner.block(derivation);
      for (const step of copy.slice(0, -1)) b.block.push(step);
      const [value] = jumpOf(copy).args;
      if (value.op !== 'const' && !constant.builtin) value.name = declaredName(constant);
      values.set(constant, value);
    }
  });
  return values;
}

/** Makes each function compute the derived constants that it reads, once, at its start. The driver folds them. */
export function inlineDerivedConstants(shader: NirShader, kept?: ReadonlySet<NirVariable>): void {
  const derived = new Set(shader.globals.filter((variable) => variable.derivation && !kept?.has(variable)));
  if (derived.size === 0) return;
  for (const fn of shader.functions) {
    const read = new Set<NirVariable>();
    addConstantsIn(fn.body, read);
    for (const constant of read) if (derived.has(constant)) addConstantsIn(constant.derivation ?? [], read);
    const needed = [...derived].filter((constant) => read.has(constant));
    if (needed.length === 0) continue;
    const values = computeAtStart(shader, fn, needed);
    rewriteFunction(fn, (instruction, b) => {
      if (instruction.op !== 'load' && !isPlace(instruction)) return undefined;
      const [place] = instruction.args;
      const value = values.get(rootVariable(place));
      if (!value) return undefined;
      if (isPlace(instruction)) return null;
      const whole = resolve(value);
      const steps = pathOf(place);
      if (steps.every(isFixedStep)) return steps.reduce((part, step) => b.extract(part, constantIndex(step)), whole);
      return b.load(followSteps(b, holdInLocal(b, whole, whole.name), steps));
    });
  }
}

/** A derivation as a tree of fresh values, in which each branch is a `select`. Its leaves are literals and constants. */
export function expressionOf(derivation: Block): Value {
  const built = new Map<Value, Value>();
  const operand = (value: Value): Value => {
    const literal = value.op === 'variable' && value.data.isConst ? value.data.initializer : value;
    // Without its name, which may be declared later.
    return literal?.op === 'const' ? createConst(literal.type, literal.data) : (built.get(value) ?? value);
  };
  const build = (block: Block): void => {
    for (const instruction of block) {
      const args = instruction.args.map(operand);
      if (instruction.op === 'if') {
        const { whenTrue, whenFalse, results } = instruction.data;
        build(whenTrue);
        build(whenFalse);
        for (const [i, phi] of results.entries()) {
          const choices = [whenTrue, whenFalse].map((arm) => operand(jumpOf(arm).args[i]));
          built.set(phi, createNode('select', phi.type, [args[0], ...choices], null));
        }
      } else if (instruction.op === 'store') built.set(instruction.args[0], args[1]);
      else if (instruction.op === 'extract' && args[0].op === 'construct' && args[0].type.kind !== 'vector')
        built.set(instruction, args[0].args[instruction.data]);
      else built.set(instruction, copyNode(instruction, args));
    }
  };
  build(derivation);
  return operand(jumpOf(derivation).args[0]);
}
