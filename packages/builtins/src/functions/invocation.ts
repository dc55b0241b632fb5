import { BOOL, textureTypes, VOID } from '@tepui/glsl-ir';
import { any, inStage, NEVER, since, withExtension } from '@tepui/glsl-parser/internal';
import { computeShaders, images, inCompute } from '../predicates';
import { gen, impure, T, type Table, when } from '../row';

/** How invocations work together: barriers and votes (GLSL 4.60 §8.16, §8.17 and §8.19), and `nonuniformEXT`. */
export function defineInvocation({ define, defer }: Table): void {
  define('barrier', VOID, [], when(inStage('tess-control', 'compute')), impure);
  define('memoryBarrier', VOID, [], when(any(images, inCompute)), impure);
  define('memoryBarrierAtomicCounter memoryBarrierBuffer memoryBarrierImage', VOID, [], when(computeShaders), impure);
  define('memoryBarrierShared groupMemoryBarrier', VOID, [], when(inCompute), impure);

  for (const operation of ['anyInvocation', 'allInvocations', 'allInvocationsEqual']) {
    define(operation, BOOL, [BOOL], when(since(460, NEVER)), impure);
    define(`${operation}ARB`, BOOL, [BOOL], when(withExtension('GL_ARB_shader_group_vote')), { ...impure, operation });
  }

  defer('nonuniformEXT', () => {
    const availability = withExtension('GL_EXT_nonuniform_qualifier');
    const numbers = (['float', 'int', 'uint', 'bool'] as const).map((scalar) => gen(scalar, availability));
    const families = [...numbers, { types: textureTypes(), availability }];
    return [{ ...impure, returns: T, parameters: [T], families, body: (_, x) => x }];
  });
}
