import { BOOL, VOID } from '@tepui/glsl-ir';
import { any, inStageWhere, NEVER, since, withExtension } from '@tepui/glsl-parser';
import { COMPUTE_SHADERS, IMAGES, IN_WORKGROUPS } from '@tepui/glsl-parser/conditions';
import { impure, type Table, when } from '../row';

/** How invocations work together: barriers and votes (GLSL 4.60 §8.16, §8.17 and §8.19). */
export function defineInvocation({ define }: Table): void {
  define('barrier', VOID, [], when(inStageWhere((stage) => stage.sharesOutputs || stage.hasWorkgroups)), impure);
  define('memoryBarrier', VOID, [], when(any(IMAGES, IN_WORKGROUPS)), impure);
  define('memoryBarrierAtomicCounter memoryBarrierBuffer memoryBarrierImage', VOID, [], when(COMPUTE_SHADERS), impure);
  define('memoryBarrierShared groupMemoryBarrier', VOID, [], when(IN_WORKGROUPS), impure);

  for (const operation of ['anyInvocation', 'allInvocations', 'allInvocationsEqual']) {
    define(operation, BOOL, [BOOL], when(since(460, NEVER)), impure);
    define(`${operation}ARB`, BOOL, [BOOL], when(withExtension('GL_ARB_shader_group_vote')), { ...impure, operation });
  }
}
