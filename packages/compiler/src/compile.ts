import type { Result } from '@tepui/base';
import { createReporter } from '@tepui/base';
import { builtinLibrary } from '@tepui/builtins';
import type { ResourceLimits, Shader } from '@tepui/glsl-ir';
import { checkWith } from '@tepui/glsl-ir';
import type { ParseOptions } from '@tepui/glsl-parser';
import { parseWith } from '@tepui/glsl-parser';

export interface CompileOptions extends ParseOptions {
  /** Replaces defaults such as `gl_MaxDrawBuffers`. */
  resourceLimits?: Partial<ResourceLimits>;
}

/** Preprocesses, parses and checks one shader. */
export function compile(source: string, options: CompileOptions): Result<{ shader: Shader }> {
  const reporter = createReporter(options);
  return reporter.guard(() => {
    const parsed = parseWith(source, options, reporter);
    if (!parsed) return undefined;
    const { path, limits, resourceLimits } = options;
    return { shader: checkWith(parsed, { builtins: builtinLibrary, path, limits, resourceLimits }, reporter) };
  });
}
