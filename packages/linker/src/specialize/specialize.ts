import type { Reporter } from '@tepui/base';
import {
  blockLayout,
  blockOf,
  normalizeScalar,
  numericTypeOf,
  type Scalar,
  type StageLayout,
  UNSET,
  type Variable,
} from '@tepui/glsl-ir';
import { expectProgram } from '../check-arguments';
import type { LinkedStage, Program } from '../program';
import { findReflectionOverflow, MAX_REFLECTED_RECORDS, reflect } from '../reflection/reflect';
import { linkAgain } from '../relink';
import { Specializer } from './specializer';

/** By id, each a value of its constant's type. With `default`, each declaration of the id keeps its own. */
export type ConstantValues = ReadonlyMap<number, number | 'default'>;

function fixedValue(variable: Variable, values: ConstantValues): Scalar | undefined {
  const { qualifiers, initializer } = variable;
  const value = values.get(qualifiers.constantId);
  if (value === undefined || initializer?.kind !== 'constant') return undefined;
  return value === 'default' ? initializer.values[0] : normalizeScalar(numericTypeOf(variable).scalar, value);
}

function fixWorkgroupSize({ layout, functions }: LinkedStage, values: ConstantValues, reporter: Reporter): StageLayout {
  const { workgroupSizeIds: ids, workgroupSize: defaults = [1, 1, 1], ...rest } = layout;
  if (!ids) return layout;
  const [x, y, z] = ids.map((id, axis) => {
    const value = values.get(id);
    if (typeof value !== 'number') return defaults[axis];
    const message = `'local_size_${'xyz'[axis]}' is ${value} with these constants, but must be at least 1`;
    if (value < 1) reporter.error('layout-out-of-range', message, functions[functions.length - 1].pos);
    return value;
  });
  const [a, b, c] = ids.map((id) => (values.has(id) ? UNSET : id));
  const isOpen = a !== UNSET || b !== UNSET || c !== UNSET;
  return { ...rest, workgroupSize: [x, y, z], ...(isOpen && { workgroupSizeIds: [a, b, c] }) };
}

/** An array that has grown may run into a member with an explicit offset. */
function checkOverlaps(variable: Variable, reporter: Reporter): void {
  const fields = blockOf(variable)?.fields;
  if (!fields || (variable.mode !== 'uniform' && variable.mode !== 'buffer')) return;
  const members = blockLayout(variable).fields.map(({ offset, layout }, i) => ({
    field: fields[i],
    start: offset,
    end: offset + layout.size,
  }));
  members.sort((a, b) => a.start - b.start);
  for (const [i, { field, start }] of members.slice(1).entries()) {
    const { end, field: previous } = members[i];
    const message = `the offset of '${field.name}' is ${start}, but with these constants '${previous.name}' ends at byte ${end}`;
    if (start < end) reporter.error('overlapping-offsets', message, field.pos);
  }
}

/** What was active stays so, as it does behind a plain `if (false)`. So the values change no binding. */
function specializeStage(
  program: Program,
  stage: LinkedStage,
  values: ConstantValues,
  reporter: Reporter,
): LinkedStage {
  reporter.locator = stage.locator;
  const copier = new Specializer(reporter, program.resourceLimits, ![...values.values()].includes('default'));
  const layout = fixWorkgroupSize(stage, values, reporter);
  for (const { variable } of stage.globals)
    if (variable.mode === 'spec-constant') copier.constant(variable, fixedValue(variable, values));
  const others = stage.globals.filter(({ variable }) => variable.mode !== 'spec-constant');
  const copies = others.map(({ variable }) => copier.declaration(variable));
  for (const [i, { variable, active }] of others.entries()) {
    const { initializer, type } = variable;
    if (initializer && (active || initializer.kind === 'constant'))
      copies[i].initializer = copier.expression(initializer);
    if (copies[i].type !== type) checkOverlaps(copies[i], reporter);
  }
  copier.prototype(stage.functions[stage.functions.length - 1]);
  const exports = stage.exports?.map((exported) => ({ ...exported, function: copier.prototype(exported.function) }));
  // It grows as it is walked, by the functions that the code which is left calls.
  for (const source of copier.functions.keys()) copier.body(source);
  return {
    ...stage,
    ...(exports && { exports }),
    layout,
    globals: stage.globals.flatMap((global) => {
      const variable = copier.variables.get(global.variable);
      return variable ? { ...global, variable } : [];
    }),
    functions: stage.functions.flatMap((source) => copier.functions.get(source) ?? []),
  };
}

function interfaceOf(stages: readonly LinkedStage[]): string {
  const variables = stages.flatMap(({ globals }) => globals.map(({ variable }) => variable));
  return variables.flatMap(({ mode, type }) => (mode === 'in' || mode === 'out' ? type.components : [])).join();
}

/** Inputs and outputs of new sizes must be matched and given their locations again. */
function placeAgain(program: Program, stages: LinkedStage[], reporter: Reporter): LinkedStage[] {
  const linked = linkAgain(program, stages);
  if (!linked.ok) {
    const errors = linked.diagnostics.filter(({ severity }) => severity === 'error');
    reporter.diagnostics.push(...errors);
    reporter.errorCount += errors.length;
    return stages;
  }
  return stages.map((stage, i) => ({
    ...stage,
    globals: stage.globals.map(({ variable, active }, j) => ({
      ...linked.program.stages[i].globals[j],
      variable,
      active,
    })),
  }));
}

/** A program in which these specialisation constants are plain, with all that is made from them. None after an error. */
export function specialize(program: Program, values: ConstantValues, reporter: Reporter): Program | undefined {
  expectProgram(program);
  let stages = program.stages.map((stage) => specializeStage(program, stage, values, reporter));
  if (reporter.errorCount === 0 && !stages[0].exports && interfaceOf(stages) !== interfaceOf(program.stages))
    stages = placeAgain(program, stages, reporter);
  const overflow = findReflectionOverflow(stages);
  if (overflow) {
    reporter.locator = overflow.stage.locator;
    const message = `with these constants, the program has over ${MAX_REFLECTED_RECORDS} resources to reflect`;
    reporter.error('limit-reflection', message, overflow.global.variable.pos);
  }
  return reporter.errorCount > 0 ? undefined : { ...program, stages, reflection: reflect(stages) };
}
