import { createReporter } from '@tepui/base';
import { CHECKER_FAMILIES, checkWith, validateIr } from '@tepui/glsl-ir';
import { parseWith } from '@tepui/glsl-parser';
import { builtinLibrary } from '../full';

export { builtinLibrary };

/** The front end, for the tests of every layer below the compiler. It throws if the checker makes invalid IR. */
export function compile(source, options) {
  const reporter = createReporter(options);
  const result = reporter.guard(() => {
    const parsed = parseWith(source, { ...options, stage: options.stage ?? 'fragment' }, reporter);
    return parsed
      ? { shader: checkWith(parsed, { ...options, builtins: builtinLibrary }, reporter, CHECKER_FAMILIES) }
      : undefined;
  });
  const faults = result.ok ? validateIr(result.shader, builtinLibrary) : [];
  if (faults.length > 0) throw new Error(`the checker made invalid IR ${faults.join('\n')}`);
  return result;
}
