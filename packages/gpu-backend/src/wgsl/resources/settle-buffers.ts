import { interfaceName } from '@tepui/linker';
import type { GpuContext } from '../../legalize/context';
import { forEachShader } from '../../legalize/pipeline';
import { refuseSize } from '../check-sizes';
import { refuse } from '../module';

/** Browsers refuse an array of 65,536 elements outside a storage buffer, and std140 gives each at least 16 bytes. */
const TOO_LARGE_FOR_UNIFORM = 65536 * 16;
/** WGSL counts a type's bytes in 32 bits. */
const TOO_LARGE = 2 ** 32;

/** Settles what each buffer is, now that the layout has merged all the blocks that share it. */
export function settleBuffers(context: GpuContext): void {
  forEachShader(context, (shader) => {
    for (const variable of shader.globals) {
      for (const buffer of context.resources.get(variable)?.buffers ?? []) {
        if (buffer.size >= TOO_LARGE) refuseSize(context, variable);
        if (buffer.kind === 'uniform' && buffer.size >= TOO_LARGE_FOR_UNIFORM) buffer.kind = 'read-only-storage';
        if (buffer.kind !== 'storage' || !variable.qualifiers.readonly) continue;
        // Another block on its binding is written.
        variable.qualifiers = { ...variable.qualifiers, readonly: false };
        if (shader.stage !== 'vertex') continue;
        const message = `a WebGPU vertex shader cannot use '${interfaceName(variable)}', because another stage writes to its binding`;
        refuse(context, 'unsupported-vertex-store', message, variable.pos);
      }
    }
  });
}
