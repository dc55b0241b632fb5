import {
  checkOptions,
  createReporter,
  expectInput,
  InputError,
  type OptionRules,
  type Reporter,
  type Result,
  rule,
} from '@tepui/base';
import type { Program } from '@tepui/linker';
import type { TraceSite } from '../generate/context';
import { generate } from '../generate/program';
import { startMachine } from '../instantiate';
import { type CpuOptions, cpuRules } from '../options';
import type { Buffers } from '../runtime/dispatch';
import { type DrawCall, drawRules } from '../runtime/draw/draw-call';
import { type Instance, instanceOf } from '../runtime/instance';
import { ShaderError } from '../runtime/shader-error';
import { type Input, type Inputs, refuseName, type Value } from '../runtime/values';
import type { Trace } from './trace';
import { Tracer } from './tracer';

export interface ProbeOptions extends Omit<CpuOptions, 'optimize'> {
  readonly uniforms?: Inputs;
  readonly buffers?: Buffers;
  /** How many steps a trace keeps: 10,000 by default. Problems are still found after them. */
  readonly maxSteps?: number;
}

export interface PixelProbeOptions extends ProbeOptions, Omit<DrawCall, 'region' | 'format'> {
  /** From the bottom left corner, as `gl_FragCoord` counts. */
  readonly pixel: readonly [x: number, y: number];
}

export interface Probed {
  /** Why the last trace ends early, if it does. */
  readonly stopped?: ShaderError;
}

export interface PixelProbe extends Probed {
  /** One for each fragment that was shaded at the pixel, in the order of drawing. */
  readonly fragments: readonly Trace[];
  /** The pixel in each colour target, as floats. */
  readonly colors: readonly (readonly number[])[];
}

export interface CallProbe extends Probed, Trace {
  readonly result?: Value;
}

function probeRules(): OptionRules<ProbeOptions> {
  const { optimize: _, ...rules } = cpuRules();
  const record = rule.recordOf(rule.ignored);
  return { ...rules, uniforms: record, buffers: record, maxSteps: rule.integer(0) };
}

/** Runs `use` on a traced instance. */
function traced<Outcome>(
  program: Program,
  options: ProbeOptions,
  reporter: Reporter,
  use: (instance: Instance, tracer: Tracer) => Outcome,
): (Probed & { traces: readonly Trace[]; outcome?: Outcome }) | undefined {
  const sites: TraceSite[] = [];
  const generated = generate(program, options, reporter, sites);
  if (!generated || reporter.errorCount > 0) return undefined;
  const tracer = new Tracer(sites, program.stages[program.stages.length - 1].locator, options.maxSteps ?? 10_000);
  const instance = instanceOf(startMachine(generated, tracer.hook));
  const { traces } = tracer;
  try {
    instance.setUniforms(options.uniforms ?? {});
    instance.setBuffers(options.buffers ?? {});
    return { traces, outcome: use(instance, tracer) };
  } catch (error) {
    if (error instanceof ShaderError) return { traces, stopped: error };
    throw error;
  }
}

/** Explains one pixel of a draw call. */
export function probe(program: Program, options: PixelProbeOptions): Result<PixelProbe> {
  const reporter = createReporter();
  return reporter.guard(() => {
    const { region: _, format: __, ...rules } = drawRules();
    const isPair = (value: unknown): boolean =>
      Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
    const pixel = rule.satisfying('a column and a row', isPair);
    checkOptions(options, { ...probeRules(), ...rules, pixel }, ['width', 'height', 'pixel']);
    const {
      width,
      height,
      pixel: [x, y],
    } = options;
    if (x < 0 || y < 0 || x >= width || y >= height)
      throw new InputError('invalid-option', `the pixel ${x},${y} is outside the target of ${width} × ${height}`);
    const call = Object.fromEntries(Object.entries(options).filter(([key]) => key in rules));
    const region = { x, y, width: 1, height: 1 };
    const run = traced(program, options, reporter, ({ draw }) =>
      draw({ ...call, width, height, region, format: 'float' }),
    );
    if (!run) return undefined;
    const colors = run.outcome?.targets.map((target) => [...target]) ?? [];
    return { fragments: run.traces, colors, ...(run.stopped && { stopped: run.stopped }) };
  });
}

/** Explains one call of a library's function. */
export function probeCall(
  library: Program,
  name: string,
  args: readonly Input[],
  options: ProbeOptions = {},
): Result<CallProbe> {
  const reporter = createReporter();
  return reporter.guard(() => {
    checkOptions(options, probeRules());
    expectInput(Array.isArray(args), 'the arguments as an array');
    const run = traced(library, options, reporter, ({ functions }, tracer) => {
      if (!functions[name]) refuseName(`function '${name}'`, String(name), Object.keys(functions));
      tracer.start(name);
      return functions[name](...args);
    });
    return run && { ...run.traces[0], result: run.outcome, ...(run.stopped && { stopped: run.stopped }) };
  });
}
