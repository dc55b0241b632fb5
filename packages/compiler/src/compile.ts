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
  library?: false;
}

/** For a file of functions, which `link` takes with `exports`. */
export interface LibraryCompileOptions extends Omit<CompileOptions, 'stage' | 'library'> {
  /** The source needs no `main`, and what it gives no precision is `highp`. */
  library: true;
  /** Defaults to `fragment`, which has derivatives and `discard`. */
  stage?: CompileOptions['stage'];
}

/** Preprocesses, parses and checks one shader. */
export function compile(source: string, options: CompileOptions | LibraryCompileOptions): Result<{ shader: Shader }> {
  const reporter = createReporter(options);
  return reporter.guard(() => {
    const parsed = parseWith(
      source,
      options?.library ? { ...options, stage: options.stage ?? 'fragment' } : options,
      reporter,
    );
    if (!parsed) return undefined;
    const { path, limits, resourceLimits, library } = options;
    return { shader: checkWith(parsed, { builtins: builtinLibrary, path, limits, resourceLimits, library }, reporter) };
  });
}
