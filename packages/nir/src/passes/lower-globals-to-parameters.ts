import { getOrMake, present } from '@tepui/base';
import type { Builder } from '../ir/builder';
import { createNirVariable, createParam } from '../ir/create';
import { findReachedGlobals } from '../ir/exports';
import type { NirFunction, NirShader, NirVariable, Param, Value, VariablePlace } from '../ir/nir';
import { constantIndex, isFixedStep, isPlace, isReadOnly, pathOf, rootVariable } from '../ir/query';
import { prependTo, rewriteFunction } from '../ir/rewrite';

function parameterFor(variable: NirVariable): Param | VariablePlace {
  const { type, precision, pos } = variable;
  // A block need have no instance name, and both text targets reserve GLSL's prefix.
  const name = variable.builtin ? variable.name.replace('gl_', '') : variable.name || type.name;
  if (isReadOnly(variable) && !type.hasOpaque) return createParam(name, type, precision);
  const reference = createNirVariable(name, type, 'parameter', precision, pos);
  reference.direction = type.hasOpaque ? 'in' : 'inout';
  return reference.place;
}

function addParameters(fn: NirFunction, added: ReadonlyMap<NirFunction, readonly NirVariable[]>): void {
  const params = new Map(added.get(fn)?.map((variable) => [variable, parameterFor(variable)]));
  for (const param of params.values()) fn.params.push(param);
  // Only a place can have a dynamic index, so a value that has one is copied.
  const copies = new Map<Value, Value>();
  const placeFor = (param: Value, b: Builder): Value =>
    isPlace(param) ? param : getOrMake(copies, param, () => b.local(param.name, param.type, param.precision).place);
  const paramBehind = (value: Value): Value | undefined =>
    isPlace(value) ? params.get(rootVariable(value)) : undefined;

  rewriteFunction(fn, (instruction, b) => {
    if (isPlace(instruction)) return paramBehind(instruction) && null;
    const { args } = instruction;
    for (const [i, arg] of args.entries()) {
      const param = paramBehind(arg);
      if (!param) continue;
      const steps = pathOf(arg);
      if (instruction.op === 'load' && !isPlace(param) && steps.every(isFixedStep))
        return steps.reduce<Value>((value, step) => b.extract(value, constantIndex(step)), param);
      args[i] = steps.reduce((place, step) => b.follow(place, step), placeFor(param, b));
    }
    if (instruction.op === 'call')
      instruction.args = args.concat(
        present(added.get(instruction.data), 'a callee was not lowered before its caller').map((passed) =>
          present(params.get(passed), 'a caller lacks a global that its callee takes'),
        ),
      );
    return undefined;
  });
  prependTo(fn, (b) => {
    for (const [param, copy] of copies) b.store(copy, param);
  });
}

/**
 * Removes the globals that `isPassed` picks. Each function that uses one, itself or through its callees, takes it after
 * its own parameters: by value if it is read-only data, as a resource if it is opaque, and else as an `inout` reference.
 * `main` is no exception. Gives the variables that each function now takes, which are in the order of the globals.
 *
 * What has to be in memory cannot be picked: a buffer that is written or unsized, or an input of `interpolateAt*`.
 */
export function lowerGlobalsToParameters(
  shader: NirShader,
  isPassed: (variable: NirVariable) => boolean,
): Map<NirFunction, NirVariable[]> {
  const passed = new Set(shader.globals.filter(isPassed));
  const order = new Map([...passed].map((variable, i) => [variable, i]));
  const byOrder = (a: NirVariable, b: NirVariable): number => (order.get(a) ?? 0) - (order.get(b) ?? 0);
  const added = new Map([...findReachedGlobals(shader, passed)].map(([fn, used]) => [fn, [...used].sort(byOrder)]));
  for (const [fn, variables] of added) if (variables.length > 0) addParameters(fn, added);
  shader.globals = shader.globals.filter((variable) => !passed.has(variable));
  return added;
}
