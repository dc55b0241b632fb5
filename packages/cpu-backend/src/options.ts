import { type OptionRules, rule } from '@tepui/base';

export interface CpuOptions {
  /** `mobile` computes `mediump` and `lowp` floats and integers in 16 bits, as phones do. Defaults to `full`. */
  readonly precision?: 'full' | 'mobile';
  /** The most rounds of loops, and calls of functions that make calls, in one invocation or one call of an export. */
  readonly stepLimit?: number;
  /** Specialisation constants, by name or id. The others keep their defaults. */
  readonly constants?: Readonly<Record<string, number | boolean>>;
  /** Runs the code that the optimiser makes, to test the optimiser. By default it runs as it is written. */
  readonly optimize?: boolean;
}

export const DEFAULT_STEP_LIMIT = 10_000_000;

export function cpuRules(): OptionRules<CpuOptions> {
  const isScalar = (value: unknown): boolean => typeof value === 'boolean' || Number.isFinite(value);
  return {
    precision: rule.oneOf(['full', 'mobile']),
    stepLimit: rule.integer(1, Number.MAX_SAFE_INTEGER),
    constants: rule.recordOf(rule.satisfying('a number or a boolean', isScalar)),
    optimize: rule.boolean,
  };
}
