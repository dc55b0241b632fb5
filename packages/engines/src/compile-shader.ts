import { compile, type Result, type Shader } from '@tepui/compiler';
import type { AuthoredShader, DialectChoice } from './dialect';
import { type ExpandOptions, expandShader } from './expand';
import { relocateCompiled } from './relocate-result';

/** Expands a shader and compiles it. All that is said of it, then or later, points at the author's lines. */
export function compileShader(
  shader: AuthoredShader,
  choice: DialectChoice,
  options?: ExpandOptions,
): Result<{ shader: Shader }> {
  const expansion = expandShader(shader, choice, options);
  if (!expansion.ok) return expansion;
  const result = compile(expansion.source, expansion.options);
  return choice.name === 'none' && typeof shader.source === 'string' ? result : relocateCompiled(result, expansion);
}
