import { builtinLibrary } from '@tepui/builtins';
import {
  type Expression,
  type IrFunction,
  type ResourceLimits,
  UNSET,
  walkExpression,
  walkStatements,
} from '@tepui/glsl-ir';
import type { Language } from '@tepui/glsl-parser';
import type { LinkedStage, LinkedVariable, Program } from '@tepui/linker';
import { ByteWriter } from '../bytes/byte-writer';
import * as codes from '../format/codes';
import { writeType, writeVariable } from './declarations';
import { Encoder } from './encoder';
import { writeExpression } from './expressions';
import { writeStatements } from './statements';

function writeLanguage(out: Encoder, { api, version, es, compatibility, extensions }: Language): void {
  out.string(api);
  out.uint(version);
  out.byte(Number(es));
  out.byte(Number(compatibility));
  out.record([...extensions]);
}

function writeGlobal(out: Encoder, global: LinkedVariable): void {
  const { variable, active, location, component, numPackedComponents, index, binding, memberLocations, feedback } =
    global;
  const { mode } = variable;
  if (mode === 'local' || mode === 'parameter') throw new Error(`'${variable.name}' is not a global`);
  const numbers = [location, component, numPackedComponents, index, binding];
  const isPlaced = numbers.some((number) => number !== UNSET) || feedback.length > 0;
  out.byte(
    codes.GLOBAL_MODES[mode] |
      (active ? codes.IS_ACTIVE : 0) |
      (isPlaced ? codes.HAS_PLACEMENT : 0) |
      (variable.initializer ? codes.HAS_INITIALIZER : 0),
  );
  writeVariable(out, variable);
  out.position(variable.pos);
  if (!isPlaced) return;
  for (const number of numbers) out.optional(number);
  out.list(memberLocations, (member) => out.uint(member));
  out.list(feedback, ({ path, buffer, offset, stride }) => {
    out.list(path, (step) => out.uint(step));
    for (const number of [buffer, offset, stride]) out.uint(number);
  });
}

function writePrototype(out: Encoder, source: IrFunction): void {
  out.string(source.name);
  out.position(source.pos);
  writeType(out, source.returnType);
  out.byte(codes.PRECISIONS[source.returnPrecision] | (source.inlining ? codes.INLININGS[source.inlining] : 0));
  out.list(source.parameters, (parameter) => {
    out.byte(codes.DIRECTIONS[parameter.direction]);
    writeVariable(out, parameter);
    out.position(parameter.pos);
  });
  out.list(source.subroutineTypes, (name) => out.string(name));
  if (source.subroutineTypes.length > 0) out.optional(source.subroutineIndex);
}

/** The declarations of the subroutine types that are called through. */
function subroutinePrototypes(functions: readonly IrFunction[], globals: readonly LinkedVariable[]): IrFunction[] {
  if (functions.every(({ subroutineTypes }) => subroutineTypes.length === 0)) return [];
  const prototypes = new Set<IrFunction>();
  const visit = (node: Expression): void => {
    if (node.kind === 'subroutine-call') prototypes.add(node.prototype);
  };
  for (const { body } of functions) walkStatements(body ?? [], visit);
  for (const { variable } of globals) if (variable.initializer) walkExpression(variable.initializer, visit);
  return [...prototypes];
}

function numbered<T>(items: readonly T[]): Map<T, number> {
  return new Map(items.map((item, i) => [item, i]));
}

function writeStage(out: Encoder, stage: LinkedStage): void {
  // An unused global that no other stage and no host can see is as dead as an unreachable function.
  const globals = stage.globals.filter(
    ({ active, variable: { mode } }) => active || (mode !== 'global' && mode !== 'shared'),
  );
  const prototypes = subroutinePrototypes(stage.functions, globals);
  out.locator = stage.locator;
  out.globals = numbered(globals.map(({ variable }) => variable));
  out.functions = numbered([...prototypes, ...stage.functions]);

  out.string(stage.stage);
  out.string(stage.path);
  writeLanguage(out, stage.language);
  out.record(Object.entries(stage.layout).filter(([, value]) => value !== undefined));
  out.list(globals, (global) => writeGlobal(out, global));
  out.list(prototypes, (prototype) => writePrototype(out, prototype));
  out.list(stage.functions, (source) => writePrototype(out, source));
  for (const { parameters, body } of stage.functions) {
    out.locals = numbered(parameters);
    writeStatements(out, body ?? []);
  }
  for (const { variable } of globals) if (variable.initializer) writeExpression(out, variable.initializer);
}

export function changedLimits(resourceLimits: ResourceLimits, language: Language): [string, number | number[]][] {
  if (resourceLimits === builtinLibrary.resourceLimits(language)) return [];
  const defaults = new Map(Object.entries(builtinLibrary.resourceLimits(language)));
  // A caller may lift a limit with `Infinity`.
  const stored = (value: number): number => Math.max(-(2 ** 31), Math.min(Math.trunc(value), 2 ** 31 - 1));
  return Object.entries(resourceLimits)
    .filter(([name, value]) => value !== defaults.get(name) && `${value}` !== `${defaults.get(name)}`)
    .map(([name, value]) => [name, typeof value === 'number' ? stored(value) : value.map(stored)]);
}

export function encodeProgram(program: Program): Uint8Array {
  const { separable, stages } = program;
  const body = new Encoder();
  // The empty string is the commonest, so it gets the shortest number.
  body.strings.set('', 0);
  body.byte(Number(separable));
  body.list(stages, (stage) => writeStage(body, stage));
  body.record(changedLimits(program.resourceLimits, stages[0].language));

  // All strings are one text, so that loading decodes UTF-8 once.
  const strings = [...body.strings.keys()];
  const section = new ByteWriter();
  section.text(strings.join(''));
  section.uint(strings.length);
  for (const { length } of strings) section.uint(length);
  section.raw(body.finish());
  return section.finish();
}
