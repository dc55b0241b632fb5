import { builtinFacts, childCount, sameType } from '@tepui/glsl-ir';
import type { Block, Control, NirFunction, NirShader, NirVariable, Phi, Place, Value } from './nir';
import type { Opcode } from './opcodes';

export function isPlace(value: Value): value is Place {
  return value.info.form === 'place';
}

export function isControl(value: Value): value is Control {
  return value.info.form === 'construct';
}

/** The variable that a place lies in. */
export function rootVariable(place: Value): NirVariable {
  let root = place;
  while (root.op !== 'variable') root = root.args[0];
  return root.data;
}

/** The `field` and `element` steps from a place's variable down to it. */
export function pathOf(place: Value): Value[] {
  const steps: Value[] = [];
  for (let step = place; step.op !== 'variable'; step = step.args[0]) steps.push(step);
  return steps.reverse();
}

/** Whether a step goes from a buffer reference to its block. */
export function isDereference(step: Value): boolean {
  return step.op === 'element' && step.args[1].type.kind === 'reference';
}

/** The globals, and what buffer references point into. */
export function globalsAndReferents({ globals, referents }: NirShader): readonly NirVariable[] {
  return referents ? [...globals, ...referents] : globals;
}

/** The member or element that a step selects, or -1 if its index is dynamic. */
export function constantIndex(step: Value): number {
  if (step.op === 'field') return step.data;
  const index = step.args[1];
  return index.op === 'const' ? Number(index.data[0]) : -1;
}

export function mainOf(shader: NirShader): NirFunction {
  return shader.functions[shader.functions.length - 1];
}

export function jumpOf(block: Block): Value {
  return block[block.length - 1];
}

/** In the order in which they run or are written. */
export function blocksOf(control: Control): Block[] {
  if (control.op === 'if') return [control.data.whenTrue, control.data.whenFalse];
  if (control.op === 'loop') return [control.data.test, control.data.body, control.data.step];
  return control.data.cases.map((item) => item.body);
}

/** Visits each instruction in order, a construct before its blocks. */
export function forEachInstruction(block: Block, visit: (instruction: Value) => void): void {
  for (let i = 0; i < block.length; i++) {
    const instruction = block[i];
    visit(instruction);
    if (isControl(instruction)) for (const inner of blocksOf(instruction)) forEachInstruction(inner, visit);
  }
}

export function forEachInShader(shader: NirShader, visit: (instruction: Value) => void): void {
  for (const fn of shader.functions) forEachInstruction(fn.body, visit);
}

/** Visits each operand through which an instruction reaches a variable: by a load, a store, or by reference. */
export function forEachAccess(
  shader: NirShader,
  visit: (variable: NirVariable, user: Value, place: Value, fn: NirFunction) => void,
): void {
  for (const fn of shader.functions) {
    forEachInstruction(fn.body, (user) => {
      if (isPlace(user)) return;
      const { args } = user;
      for (let i = 0; i < args.length; i++) if (isPlace(args[i])) visit(rootVariable(args[i]), user, args[i], fn);
    });
  }
}

/** Those that a construct gives, and those that a loop carries. */
export function phisOf(control: Control): Phi[] {
  const { data } = control;
  return 'params' in data ? data.results.concat(data.params, data.stepParams) : data.results;
}

export function someInstruction(block: Block, test: (instruction: Value) => boolean): boolean {
  for (let i = 0; i < block.length; i++) {
    const instruction = block[i];
    if (test(instruction)) return true;
    if (isControl(instruction))
      for (const inner of blocksOf(instruction)) if (someInstruction(inner, test)) return true;
  }
  return false;
}

/** Whether there is an instruction with this opcode, at any depth. Far cheaper than a rewrite that finds none. */
export function hasOpcode(block: Block, op: Opcode): boolean {
  for (let i = 0; i < block.length; i++) {
    const instruction = block[i];
    if (instruction.op === op) return true;
    if (isControl(instruction)) for (const inner of blocksOf(instruction)) if (hasOpcode(inner, op)) return true;
  }
  return false;
}

export function countInstructions(block: Block): number {
  let count = block.length;
  for (const instruction of block) {
    if (isControl(instruction)) for (const inner of blocksOf(instruction)) count += countInstructions(inner);
  }
  return count;
}

/** Whether two operands are one value, or equal constants. */
export function sameValue(a: Value, b: Value): boolean {
  if (a === b) return true;
  return (
    a.op === 'const' &&
    b.op === 'const' &&
    sameType(a.type, b.type) &&
    a.data.every((scalar, i) => Object.is(scalar, b.data[i]))
  );
}

/** Whether a `field` or `element` step selects one known part, which exists. */
export function isFixedStep(step: Value): boolean {
  const parent = step.args[0].type;
  const index = constantIndex(step);
  return index >= 0 && index < childCount(parent) && (parent.kind !== 'array' || parent.lengthConstant === '');
}

/** Whether a variable holds the same thing throughout an invocation. */
export function isReadOnly({ mode, isConst, name, qualifiers }: NirVariable): boolean {
  if (mode === 'system-value')
    return name !== 'gl_HelperInvocation' && !builtinFacts(name).isVolatile && !qualifiers.volatile;
  return isConst || (mode === 'uniform' && !qualifiers.nonprivate) || mode === 'in' || mode === 'spec-constant';
}

/** Whether a texture's reads are ordered against the writes of other invocations, and so are not pure. */
export function hasOrderedTextures({ language, globals }: NirShader): boolean {
  return (
    language.extensions.size > 0 && globals.some(({ type, qualifiers }) => qualifiers.nonprivate && type.hasOpaque)
  );
}

/** Whether neighbouring invocations run together, so that a lookup can choose its own level. */
export function hasDerivatives({ stage, layout }: NirShader): boolean {
  return stage === 'fragment' || layout.derivativeGroup !== undefined;
}

/** Roughly how much code a block is once its variables are in SSA form, for growth budgets. */
export function weightOf(block: Block): number {
  let weight = 0;
  for (const instruction of block) {
    if (isControl(instruction)) {
      weight += instruction.op === 'loop' ? 10 : 5;
      for (const inner of blocksOf(instruction)) weight += weightOf(inner);
    } else if (instruction.op === 'load' || instruction.op === 'store') {
      const { mode } = rootVariable(instruction.args[0]);
      if (mode !== 'local' && mode !== 'parameter') weight++;
    } else if (instruction.info.effect !== 'jump' && !isPlace(instruction)) {
      weight++;
    }
  }
  return weight;
}
