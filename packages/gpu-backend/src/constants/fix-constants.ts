/** Makes specialisation constants plain: those that the caller gives values to, and those that a target cannot leave open. */

import { addHelp, didYouMean, listAlternatives, NO_POSITION, type Reporter } from '@tepui/base';
import { UNSET, VOID } from '@tepui/glsl-ir';
import { type ConstantValues, type Program, specialize } from '@tepui/linker';
import {
  createNode,
  type NirProgram,
  type NirShader,
  type NirVariable,
  plainProgramToNir,
  programToNir,
} from '@tepui/nir';
import type { EmitOptions, EmittableProgram } from '../emit-options';
import type { FixedConstant, SpecializationConstant } from '../layout/layout';
import { expectedValue, isKeyOf, storedValue } from '../webgpu/constant-value';
import { constantsOf, idsBehind } from './dependencies';
import { declaredConstants } from './list-constants';

type Declared = readonly SpecializationConstant[];

function reportUnknown(key: string, declared: Declared, reporter: Reporter): void {
  const names = [...new Set(declared.map(({ name }) => name))];
  const message = `option 'constants' has '${key}', which is no specialization constant of the program`;
  const known = names.length > 0 ? `expected ${listAlternatives(names.map((name) => `'${name}'`))}` : 'it has none';
  addHelp(reporter.error('invalid-option', message, NO_POSITION), didYouMean(key, names) ?? known);
}

function valuesById(
  given: NonNullable<EmitOptions['constants']>,
  declared: Declared,
  reporter: Reporter,
): ConstantValues {
  const values = new Map<number, number>();
  for (const [key, value] of Object.entries(given)) {
    const named = declared.filter((constant) => isKeyOf(key, constant));
    if (named.length === 0) reportUnknown(key, declared, reporter);
    for (const { id, type } of named) {
      const earlier = values.get(id) ?? storedValue(type, value);
      const expected =
        expectedValue(type, value) ??
        (earlier === storedValue(type, value) ? undefined : `${earlier}, which is also given for its id, ${id}`);
      if (expected) {
        reporter.error('invalid-option', `option 'constants.${key}' must be ${expected}, not ${value}`, NO_POSITION);
        break;
      }
      values.set(id, earlier);
    }
  }
  return values;
}

function recordsOf(declared: Declared, values: ConstantValues): FixedConstant[] {
  return declared.flatMap(({ name, type, id, default: byDefault }) => {
    const value = values.get(id);
    return value === undefined ? [] : { name, type, id, value: value === 'default' ? byDefault : value };
  });
}

interface Fixed<P> {
  readonly program: P;
  readonly fixed: FixedConstant[];
}

function fix(program: Program, values: ConstantValues, reporter: Reporter): Fixed<Program> | undefined {
  const specialized = specialize(program, values, reporter);
  return specialized && { program: specialized, fixed: recordsOf(program.reflection.specializationConstants, values) };
}

/** Applies the `constants` option. Undefined after an error. */
export function fixGivenConstants(
  program: EmittableProgram,
  { constants = {} }: EmitOptions,
  reporter: Reporter,
): Fixed<EmittableProgram> | undefined {
  if (Object.keys(constants).length === 0) return { program, fixed: [] };
  if (program.kind !== 'linked')
    return reporter.abandon('invalid-option', "option 'constants' needs the 'program' of link()", NO_POSITION);
  const values = valuesById(constants, program.reflection.specializationConstants, reporter);
  return reporter.errorCount > 0 ? undefined : fix(program, values, reporter);
}

/** NIR's arrays have their default lengths already, so only the ids have to go. */
function dropIds(shader: NirShader, values: ConstantValues): void {
  for (const constant of constantsOf(shader)) {
    const { qualifiers, initializer } = constant;
    if (!initializer || !values.has(qualifiers.constantId)) continue;
    constant.qualifiers = { ...qualifiers, constantId: UNSET };
    constant.derivation = [createNode('return', VOID, [initializer], null)];
  }
  const [x, y, z] = shader.layout.workgroupSizeIds?.map((id) => (values.has(id) ? UNSET : id)) ?? [];
  if (x !== undefined) shader.layout.workgroupSizeIds = [x, y, z];
}

interface Translated extends Fixed<NirProgram> {
  /** What `program` was translated from. */
  readonly source: EmittableProgram;
}

/** For a language that has no specialisation constants. */
export function translateWithoutConstants(
  source: EmittableProgram,
  { constants = {} }: EmitOptions,
  reporter: Reporter,
): Translated | undefined {
  for (const key of Object.keys(constants)) reportUnknown(key, [], reporter);
  if (source.kind !== 'linked') throw new Error('no family translates NIR');
  return reporter.errorCount > 0 ? undefined : { program: plainProgramToNir(source), source, fixed: [] };
}

/** Translates a program. The constants that `findNeeded` gives, and that the caller left open, keep their defaults. */
export function translateWithConstants(
  source: EmittableProgram,
  options: EmitOptions,
  reporter: Reporter,
  findNeeded: (shader: NirShader) => NirVariable[],
): Translated | undefined {
  const given = fixGivenConstants(source, options, reporter);
  if (!given) return undefined;
  const nir = programToNir(given.program);
  const ids = nir.shaders.flatMap((shader) => (constantsOf(shader).length > 0 ? idsBehind(findNeeded(shader)) : []));
  if (ids.length === 0) return { program: nir, source: given.program, fixed: given.fixed };
  const defaults: ConstantValues = new Map(ids.map((id) => [id, 'default']));
  if (given.program.kind === 'nir') {
    const fixed = recordsOf(nir.shaders.flatMap(declaredConstants), defaults);
    for (const shader of nir.shaders) dropIds(shader, defaults);
    return { program: nir, source, fixed };
  }
  const needed = fix(given.program, defaults, reporter);
  return (
    needed && {
      program: programToNir(needed.program),
      source: needed.program,
      fixed: [...given.fixed, ...needed.fixed],
    }
  );
}
