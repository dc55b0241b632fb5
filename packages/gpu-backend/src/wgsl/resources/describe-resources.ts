import type { MemoryLayout } from '@tepui/glsl-ir';
import { blockLayout, isTexture, withoutArrays } from '@tepui/glsl-ir';
import type { NirVariable } from '@tepui/nir';
import type { GpuContext } from '../../legalize/context';
import { forEachShader } from '../../legalize/pipeline';
import { refuse } from '../module';
import { recordAssumptions } from './record-assumptions';
import { viewDimension } from './texture-shape';

/** WGSL section 14.4.5: in a uniform buffer, arrays and structs lie on 16-byte boundaries, as std140 has them. */
function fitsUniformBuffer({ element, arrayStride, fields }: MemoryLayout): boolean {
  if (element) return arrayStride % 16 === 0 && fitsUniformBuffer(element);
  return fields.every(({ offset, layout }) => {
    const isAggregate = layout.element !== null || layout.fields.length > 0;
    return !isAggregate || (offset % 16 === 0 && layout.size % 16 === 0 && fitsUniformBuffer(layout));
  });
}

function describeVariable(context: GpuContext, variable: NirVariable): void {
  const resource = context.resources.get(variable);
  if (!resource) return;
  const { qualifiers, mode, pos } = variable;
  const type = withoutArrays(variable.type);
  // Push constants are packed as a storage buffer is, and the host's offsets must stay right. The vectors
  // of a `scalar` block are stored as arrays, which are too tight for a uniform buffer.
  const { packing } = qualifiers;
  if (
    mode === 'uniform' &&
    (packing === 'scalar' || (packing === 'std430' && !fitsUniformBuffer(blockLayout(variable))))
  )
    for (const buffer of resource.buffers) buffer.kind = 'read-only-storage';
  if (!isTexture(type)) return;
  if (type.multisampled && (type.arrayed || type.kind === 'image'))
    refuse(context, 'unsupported-texture-type', `WebGPU has nothing like '${type.name}'`, pos);
  for (const texture of resource.textures) texture.dimension = viewDimension(type);
}

/** Tells the host what WebGPU needs each resource to be, and refuses those that it has nothing like. */
export function describeResources(context: GpuContext): void {
  forEachShader(context, (shader) => {
    for (const variable of shader.globals) describeVariable(context, variable);
    recordAssumptions(shader, context);
  });
}
