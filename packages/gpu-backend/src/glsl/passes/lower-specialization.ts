/** What Vulkan GLSL does not let a shader do with specialisation constants, though NIR may come to. */

import { childCount, declaredName, isFloat, isScalarOrVector, type Type } from '@tepui/glsl-ir';
import {
  type Block,
  type Builder,
  filledConst,
  forEachInShader,
  forEachInstruction,
  isPlace,
  type NirShader,
  type NirVariable,
  optInline,
  rewriteShader,
  type Value,
} from '@tepui/nir';
import {
  addConstantsIn,
  constantIn,
  constantsOf,
  constantsSizing,
  typesInCode,
  withSources,
  workgroupAxes,
} from '../../constants/dependencies';
import { inlineDerivedConstants } from '../../constants/derived-constants';
import { forEachIndex } from '../../legalize/element-loops';

/** GLSL 4.60 section 4.3.3: operators on integers and booleans alone keep an expression a specialisation constant. */
function canBeGlobal({ derivation }: NirVariable, globals: ReadonlySet<NirVariable>): boolean {
  const sources = new Set<NirVariable>();
  addConstantsIn(derivation ?? [], sources);
  let isAllowed = [...sources].every((source) => globals.has(source));
  forEachInstruction(derivation ?? [], ({ op, args }) => {
    isAllowed &&= args.every(({ type }) => isScalarOrVector(type) && !isFloat(type));
    isAllowed &&= op !== 'element' || args[1].op === 'const';
  });
  return isAllowed;
}

/** A `const` in a function can be computed in any way. Where a global one cannot, it goes back into the functions. */
export function lowerDerivedConstants(shader: NirShader): void {
  const constants = constantsOf(shader);
  if (constants.length === 0) return;
  // What such a function returns could be put in no variable.
  optInline(shader, (callee) => holdsOpenArray(callee.returnType));
  const needed = constantsSizing(shader, [...typesInCode(shader), ...shader.globals.map(({ type }) => type)]);
  forEachInShader(shader, (value) => {
    if (value.op !== 'texture') return;
    for (const [i, role] of value.data.roles.entries()) {
      const constant = (role === 'offset' || role === 'offsets') && constantIn(value.args[i]);
      if (constant) needed.push(constant);
    }
  });
  const kept = withSources(needed);
  for (const constant of constants) if (canBeGlobal(constant, kept)) kept.add(constant);
  inlineDerivedConstants(shader, kept);
  const axes = workgroupAxes(shader);
  shader.globals = shader.globals.filter(
    (variable) => variable.mode !== 'spec-constant' || (kept.has(variable) && !axes.has(variable)),
  );
}

function holdsOpenArray(type: Type): boolean {
  if (type.kind === 'struct') return type.fields.some((field) => holdsOpenArray(field.type));
  return type.kind === 'array' && (type.lengthConstant !== '' || holdsOpenArray(type.element));
}

/** Without a source, it stores zeros. */
function copyParts(b: Builder, target: Value, source: Value | undefined): void {
  const { type } = target;
  if (!holdsOpenArray(type)) b.store(target, source ? b.load(source) : filledConst(type, 0));
  else if (type.kind === 'array')
    forEachIndex(b, target, (index) => copyParts(b, b.element(target, index), source && b.element(source, index)));
  else for (let i = 0; i < childCount(type); i++) copyParts(b, b.field(target, i), source && b.field(source, i));
}

/** GLSL 4.60 section 4.1.9: such an array cannot be assigned, as it is in NIR where it is an argument. */
function lowerCopies(shader: NirShader): void {
  /** Loads that are stored later than at once, by when what they read may have changed. */
  const held = new Set<Value>();
  const passed = new Set<Value>();
  let previous: Value | undefined;
  forEachInShader(shader, (instruction) => {
    for (const arg of instruction.args) {
      if (arg.op !== 'load' || !holdsOpenArray(arg.type)) continue;
      if (instruction.op !== 'store') passed.add(arg);
      else if (arg !== previous) held.add(arg);
    }
    if (!isPlace(instruction)) previous = instruction;
  });
  const sources = new Map<Value, Value>();
  rewriteShader(shader, (instruction, b) => {
    const [place, value] = instruction.args;
    if ((instruction.op !== 'load' && instruction.op !== 'store') || !holdsOpenArray(place.type)) return undefined;
    if (instruction.op === 'load') {
      const source = held.has(instruction) ? b.local('copy', place.type, place.precision).place : place;
      if (source !== place) copyParts(b, source, place);
      sources.set(instruction, source);
      return passed.has(instruction) ? undefined : null;
    }
    const isZero = value.op === 'const' && value.data.every((scalar) => scalar === 0);
    if (!isZero && !sources.has(value)) return undefined;
    copyParts(b, place, sources.get(value));
    return null;
  });
}

/** A size that the source gave no name is written as its expression, with which glslang takes any literal index. */
export function lengthInPlace(constant: NirVariable): Block | null {
  return declaredName(constant) === constant.name ? null : constant.derivation;
}

/**
 * glslang holds a literal index to the default of a named size, and takes that of a derived one for 1. The optimiser can
 * make a literal that is past it, which is then written as `N - N + 3`.
 */
function shieldIndices(shader: NirShader): void {
  const constants = new Map(constantsOf(shader).map((constant) => [constant.name, constant]));
  rewriteShader(shader, (instruction, b) => {
    const [array, index] = instruction.args;
    if (instruction.op !== 'element' || index.op !== 'const' || array.type.kind !== 'array') return undefined;
    const size = constants.get(array.type.lengthConstant);
    if (!size || lengthInPlace(size) || index.data[0] < (size.derivation ? 1 : array.type.length)) return undefined;
    const zero = b.op('sub', b.load(size.place), b.load(size.place));
    instruction.args[1] = b.op('add', zero, filledConst(size.type, index.data[0]));
    return instruction;
  });
}

/** For the arrays that specialisation constants size. It comes after the optimiser, which would undo it. */
export function lowerOpenArrays(shader: NirShader): void {
  if (constantsOf(shader).length === 0) return;
  lowerCopies(shader);
  shieldIndices(shader);
}
