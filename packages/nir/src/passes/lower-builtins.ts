import { startTranslation } from '../from-glsl/functions';
import type { NirFunction, NirShader, Value } from '../ir/nir';
import { type Rewrite, rewriteFunction } from '../ir/rewrite';
import { signatureFor } from '../ir/typing';

/**
 * Replaces each chosen built-in by a call of its body, for a target that lacks it. Built-ins inside those bodies are
 * offered too. One that has no body stays.
 */
export function lowerBuiltins(shader: NirShader, shouldLower: (instruction: Value) => boolean): boolean {
  const translated: NirFunction[] = [];
  const cx = startTranslation({ ...shader, functions: translated });
  const ordered: NirFunction[] = [];
  const lower: Rewrite = (instruction, b) => {
    if ((instruction.info.typing !== 'builtin' && instruction.op !== 'intrinsic') || !shouldLower(instruction))
      return undefined;
    const body = (instruction.op === 'intrinsic' ? instruction.data : signatureFor(instruction.op, instruction.args))
      ?.body;
    if (!body) return undefined;
    cx.builder.pos = instruction.pos;
    const callee = cx.function(body());
    for (const fn of translated.splice(0)) lowerIn(fn);
    const call = b.call(callee, instruction.args);
    call.precision = instruction.precision;
    return call;
  };
  const lowerIn = (fn: NirFunction): void => {
    rewriteFunction(fn, lower);
    ordered.push(fn);
  };
  shader.functions.forEach(lowerIn);
  const changed = ordered.length > shader.functions.length;
  shader.functions = ordered;
  return changed;
}
