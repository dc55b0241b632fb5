/** The exports of a library, as plain functions. */
import { appendTo, InputError, sumOf } from '@tepui/base';
import type { CallSupport, Machine, RunningStage } from './machine';
import type { ExportPlan, ScalarName } from './manifest';
import {
  describeValue,
  type Input,
  numericBase,
  readPorts,
  readValue,
  resembles,
  type Value,
  writeValue,
} from './values';

/**
 * Takes the `in` and `inout` parameters. With `out` or `inout` parameters it gives an object of them, with the function's
 * own result as `return`.
 */
export type ShaderFunction = (...args: Input[]) => Value | undefined;

interface Overload {
  readonly plan: ExportPlan;
  readonly inputs: ExportPlan['parameters'];
  readonly call: ShaderFunction;
}

/** Where a number suits several overloads, the lowest rank takes it. */
const RANKS: Readonly<Record<ScalarName, number>> = { float: 0, double: 1, int: 2, uint: 3, bool: 4 };

export function inputsOf({ parameters }: ExportPlan): ExportPlan['parameters'] {
  return parameters.filter(({ direction }) => direction !== 'out');
}

export function outputsOf({ parameters }: ExportPlan): ExportPlan['parameters'] {
  return parameters.filter(({ direction }) => direction !== 'in');
}

export function overloadRank(plan: ExportPlan): number {
  return sumOf(inputsOf(plan), ({ shape }) => RANKS[numericBase(shape)?.scalar ?? 'float']);
}

function supportFor(machine: Machine, { memory }: RunningStage, plan: ExportPlan): CallSupport {
  const { signature, result } = plan;
  const inputs = inputsOf(plan);
  const outputs = outputsOf(plan);
  const results = result ? [result, ...outputs] : outputs;
  const to = machine.destination(memory, false, (path) => `parameter '${path}' of ${signature}`);
  return {
    refuseCount(count) {
      const list = inputs.map(({ name, shape }) => `${shape.name} ${name}`.trim()).join(', ');
      const note = inputs.length < plan.parameters.length ? "; its 'out' parameters come back in the result" : '';
      const wanted = `${inputs.length} argument${inputs.length === 1 ? '' : 's'}`;
      throw new InputError('invalid-input', `${plan.name}(${list}) takes ${wanted}, not ${count}${note}`);
    },
    writeArgument: (index, value) =>
      writeValue(to, inputs[index].name, inputs[index].shape, value, inputs[index].address),
    readResult() {
      if (outputs.length > 0) return readPorts(memory, results, 0);
      return result ? readValue(memory, result.shape, result.address) : undefined;
    },
  };
}

function choosingAmong(name: string, overloads: readonly Overload[]): ShaderFunction {
  const ranked = overloads.toSorted((a, b) => overloadRank(a.plan) - overloadRank(b.plan));
  return (...args) => {
    for (const { inputs, call } of ranked) {
      let fits = inputs.length === args.length;
      for (let i = 0; fits && i < args.length; i++) fits = resembles(inputs[i].shape, args[i]);
      if (fits) return call(...args);
    }
    const known = overloads.map(({ plan }) => {
      const parameters = inputsOf(plan).map((each) => `${each.shape.name} ${each.name}`.trim());
      return `${name}(${parameters.join(', ')})`;
    });
    throw new InputError(
      'invalid-input',
      `no overload of '${name}' takes (${args.map(describeValue).join(', ')}); it has ${known.join(', ')}`,
    );
  };
}

/** Each by its name, and an overload also by its unique one, such as `snoise_vec2`. */
export function libraryFunctions(machine: Machine): Record<string, ShaderFunction> {
  const [stage] = machine.stages;
  const functions: Record<string, ShaderFunction> = Object.create(null);
  const byName = new Map<string, Overload[]>();
  for (const [i, plan] of (stage.plan.exports ?? []).entries()) {
    // The entry gives what `readResult` would.
    const call = stage.code.exports[i](supportFor(machine, stage, plan)) as ShaderFunction;
    functions[plan.uniqueName] = call;
    appendTo(byName, plan.name, { plan, inputs: inputsOf(plan), call });
  }
  for (const [name, overloads] of byName)
    functions[name] = overloads.length === 1 ? overloads[0].call : choosingAmong(name, overloads);
  return functions;
}
