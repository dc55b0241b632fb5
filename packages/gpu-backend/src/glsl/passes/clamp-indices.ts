import { childCount, INT, INTEGER_OPERATORS } from '@tepui/glsl-ir';
import { filledConst, type NirShader, rewriteShader, rootVariable } from '@tepui/nir';
import type { Target } from '../target';

/** Browsers keep every index in range (WebGL 1.0, "Out-of-Range Array Accesses"), and drivers do not. */
export function clampIndices(shader: NirShader, target: Target): void {
  rewriteShader(shader, (place, b) => {
    if (place.op !== 'element') return undefined;
    const [whole, index] = place.args;
    // Only a loop's counter can choose among samplers or colours, and drivers must see that it does.
    const isColor = shader.stage === 'fragment' && whole.type.kind === 'array' && rootVariable(place).mode === 'out';
    if (index.op === 'const' || place.type.kind === 'sampler' || isColor) return undefined;
    const isInteger = index.type !== INT || target.has(INTEGER_OPERATORS);
    const value = isInteger ? index : b.convert(index, 'float');
    const clamped = b.op('clamp', value, filledConst(value.type, 0), filledConst(value.type, childCount(whole.type) - 1));
    return b.element(whole, isInteger ? clamped : b.convert(clamped, 'int'));
  });
}
