import { VOID } from '@tepui/glsl-ir';
import { type NirShader, OPCODES, type Opcode, rewriteShader } from '@tepui/nir';

/**
 * Each of WGSL's barriers also makes the workgroup wait, and so cannot stand where GLSL's memory barriers can. Memory
 * is instead made visible at each `barrier()`, the only point at which GLSL lets one invocation count on another's.
 */
export function lowerBarriers(shader: NirShader, used: ReadonlySet<Opcode>): void {
  if (![...used].some((op) => OPCODES[op].barrier)) return;
  const general = used.has('memoryBarrier') || used.has('groupMemoryBarrier');
  const buffers = general || used.has('memoryBarrierBuffer') || used.has('memoryBarrierAtomicCounter');
  const images = (general || used.has('memoryBarrierImage')) && used.has('imageLoad') && used.has('imageStore');
  rewriteShader(shader, ({ op }, b) => {
    if (op !== 'barrier') return OPCODES[op].barrier ? null : undefined;
    if (buffers) b.target('storageBarrier', VOID, []);
    if (images) b.target('textureBarrier', VOID, []);
    return b.target('workgroupBarrier', VOID, []);
  });
}
