/** The memory and the bound resources of one instance, and the generated code that works on them. */
import { f16round } from '@petamoriken/float16';
import { getOrMake, InputError } from '@tepui/base';
import { Fork } from './fork';
import { LOOKUP, type Manifest, type StagePlan } from './manifest';
import { ShaderError } from './shader-error';
import { addCubeLod, addLod, gather, queryLod, sample } from './textures/sample';
import { fetch, measure, storeTexel } from './textures/texels';
import {
  type BoundTexture,
  bindTexture,
  checkedSampler,
  type Sampler,
  unboundTexture,
  withSampler,
} from './textures/texture';
import type { Destination } from './values';

/**
 * Called by code that was generated for tracing, with the scalars of an instruction's operands and of its result.
 * `isFaulty` is what they cannot show: it reached outside an array or a texture, or lacked a neighbour.
 */
export type TraceHook = (
  site: number,
  operands: readonly ArrayLike<number>[],
  result: ArrayLike<number>,
  isFaulty: unknown,
) => void;

/** All that generated code can reach, beside `Math`. */
export interface Environment {
  readonly common: Float64Array;
  readonly memory: Float64Array;
  readonly io: Float64Array;
  readonly bits: DataView;
  readonly units: readonly BoundTexture[];
  readonly buffers: readonly DataView[];
  readonly half: (value: number) => number;
  readonly lookups: typeof LOOKUPS;
  readonly combine: (texture: number, sampler: number) => number;
  readonly fork: (base: number) => Fork;
  readonly stop: (index: number) => never;
  readonly trace: TraceHook | undefined;
}

/** What an export's generated entry leaves to the runtime. */
export interface CallSupport {
  refuseCount(count: number): never;
  writeArgument(index: number, value: unknown): void;
  readResult(): unknown;
}

export interface StageCode {
  /** Fills the common memory with initializers and constants. */
  initialize(): void;
  /** Clears the shared variables. */
  startGroup(): void;
  /** Resets the lane at `base` for a new invocation. */
  start(base: number): void;
  main(base: number, site: number): Iterator<number> | undefined;
  readonly exports: readonly ((support: CallSupport) => (...args: unknown[]) => unknown)[];
}

export type StageFactory = (environment: Environment) => StageCode;

export interface RunningStage {
  readonly plan: StagePlan;
  readonly memory: Float64Array;
  readonly code: StageCode;
}

const LOOKUPS = { addLod, addCubeLod, sample, queryLod, gather, fetch, measure, storeTexel };

export class Machine {
  readonly common: Float64Array;
  readonly stages: readonly RunningStage[];
  /** Unit 0, which every cell starts with, stays unbound. */
  readonly units: BoundTexture[] = [unboundTexture()];
  readonly buffers: DataView[];
  private readonly samplers = new Map<number, Sampler>();
  private readonly unitsByOwner = new Map<string, number>();
  private readonly combined = new Map<number, number>();

  constructor(
    readonly manifest: Manifest,
    factories: readonly StageFactory[],
    trace?: TraceHook,
  ) {
    this.common = new Float64Array(manifest.commonSize);
    this.buffers = manifest.buffers.map(({ size }) => new DataView(new ArrayBuffer(size)));
    this.stages = manifest.stages.map((plan, i) => {
      const memory = new Float64Array(plan.laneSize * plan.lanes);
      const code = factories[i]({
        common: this.common,
        memory,
        io: new Float64Array(LOOKUP.size),
        bits: new DataView(new ArrayBuffer(8)),
        units: this.units,
        buffers: this.buffers,
        half: f16round,
        lookups: LOOKUPS,
        combine: (texture, sampler) => this.combine(texture, sampler),
        fork: (base) => new Fork(memory.subarray(base, base + plan.laneSize)),
        stop: (index) => {
          throw new ShaderError(manifest.stops[index], manifest.stepLimit);
        },
        trace,
      });
      code.initialize();
      code.start(0);
      return { plan, memory, code };
    });
  }

  /** The stage that `caller` needs. */
  stage(name: StagePlan['stage'], caller: string): RunningStage {
    const found = this.stages.find(({ plan }) => plan.stage === name && !plan.exports);
    if (!found) throw new InputError('invalid-input', `${caller} needs a program with a ${name} shader`);
    return found;
  }

  /** Whether a fragment's result can depend on its neighbours. */
  needsQuads({ plan }: RunningStage): boolean {
    if (plan.lanes === 1) return false;
    return plan.takesDerivatives || this.samplers.size > 0 || this.units.some(({ needsLod }) => needsLod);
  }

  destination(memory: Float64Array, isPartial: boolean, subject: Destination['subject']): Destination {
    const bind: Destination['bind'] = (shape, value, address, name) => {
      const unit = this.unitOf(`${memory === this.common ? 'common' : 'stage'} ${address}`);
      if (shape.kind === 'texture') this.units[unit] = bindTexture(shape, value, name);
      else this.samplers.set(unit, checkedSampler(value, name));
      this.combined.clear();
      memory[address] = unit;
    };
    return { memory, isPartial, subject, bind };
  }

  private unitOf(owner: string): number {
    return getOrMake(this.unitsByOwner, owner, () => this.units.push(this.units[0]) - 1);
  }

  /** The unit of Vulkan's `sampler2D(texture, sampler)`. A shadow lookup inverts the bits of `sampler`. */
  private combine(texture: number, sampler: number): number {
    const isShadow = sampler < 0;
    return getOrMake(this.combined, texture * 2 ** 26 + sampler, () => {
      const unit = this.unitOf(`${texture} with ${sampler}`);
      const bound = this.units[texture];
      const state = this.samplers.get(isShadow ? ~sampler : sampler) ?? {};
      this.units[unit] = withSampler({ ...bound, shape: { ...bound.shape, isShadow } }, state);
      return unit;
    });
  }
}
