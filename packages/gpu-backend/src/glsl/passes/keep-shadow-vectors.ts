import { type Expression, VEC4, walkExpression, walkStatements } from '@tepui/glsl-ir';
import type { LinkedStage } from '@tepui/linker';
import { type NirShader, rewriteShader, type Value } from '@tepui/nir';

function findVectorLookups({ functions, globals }: LinkedStage): Set<number> {
  const positions = new Set<number>();
  const visit = (node: Expression): void => {
    if (node.kind !== 'builtin' || node.signature.texture?.action !== 'sample' || node.type !== VEC4) return;
    const [{ type }] = node.args;
    if (type.kind === 'sampler' && type.shadow) positions.add(node.pos);
  };
  for (const { body } of functions) walkStatements(body ?? [], visit);
  for (const { variable } of globals) if (variable.initializer) walkExpression(variable.initializer, visit);
  return positions;
}

/**
 * `shadow2D` and its kin give a vector, which the texture's `DEPTH_TEXTURE_MODE` fills. NIR has a scalar lookup that is
 * spread as for luminance. This makes it one lookup again, so that the host's mode still counts.
 */
export function keepShadowVectors(shader: NirShader, linked: LinkedStage): void {
  if (shader.language.es || shader.language.api === 'vulkan' || !shader.language.compatibility) return;
  const positions = findVectorLookups(linked);
  if (positions.size === 0) return;
  const vectors = new Map<Value, Value>();
  rewriteShader(shader, (value, b) => {
    if (value.op === 'construct' && value.type === VEC4) return vectors.get(value.args[0].args[0]);
    if (value.op !== 'texture' || value.type === VEC4 || !positions.has(value.pos)) return undefined;
    const vector = b.texture(value.data, VEC4, value.args);
    const scalar = b.swizzle(vector, [0]);
    vectors.set(scalar, vector);
    return scalar;
  });
}
