/** Records what a host must do to draw as GL does. It runs before the optimiser, so as not to depend on it. */

import { highestOf } from '@tepui/base';
import { interfaceName } from '@tepui/linker';
import { type NirShader, piecesOf } from '@tepui/nir';
import type { PointEntries } from '../../layout/drawing';
import type { Layout } from '../../layout/layout';
import type { GpuContext } from '../../legalize/context';
import { shapeOf } from '../../webgpu/glsl-type';

/** The function behind both entry points for points, and the type that it and every vertex entry point give. */
export const [CORNER, VERTEX_OUTPUT] = ['gl_corner', 'gl_VertexOutput'];

/** By location, the suffix of the WGSL vector that feeds it. */
export function attributeKinds({ attributes }: Layout): Map<number, string> {
  const kinds = new Map<number, string>();
  for (const { type, location, locationCount } of attributes) {
    const { scalar } = shapeOf(type);
    for (let i = 0; i < locationCount; i++) kinds.set(location + i, scalar === 'sint' ? 'i' : scalar[0]);
  }
  return kinds;
}

function pointEntries(layout: Layout): PointEntries {
  const kinds = attributeKinds(layout);
  const free = (from: number): number => (kinds.has(from) ? free(from + 1) : from);
  const viewportLocation = free(0);
  const idsLocation = free(viewportLocation + 1);
  const params = [...kinds].map(([location, kind]) => `, @location(${location}) at${location}: vec4${kind}`).join('');
  const args = [...kinds.keys()].map((location) => `, at${location}`).join('');
  const entry = (name: string, own: string, ids: string): string => `
@vertex
fn ${name}(@builtin(vertex_index) corner: u32, ${own}, @location(${viewportLocation}) viewport: vec2f${params}) -> ${VERTEX_OUTPUT} {
  return ${CORNER}(corner % 4, viewport, ${ids}corner / 4${args});
}
`;
  const [entryPoint, indexedEntryPoint] = ['gl_points', 'gl_indexedPoints'];
  const code =
    entry(entryPoint, '@builtin(instance_index) vertex: u32', 'vertex, ') +
    entry(indexedEntryPoint, `@location(${idsLocation}) ids: vec2u`, 'ids.x, ids.y + ');
  return { code, entryPoint, indexedEntryPoint, viewportLocation, idsLocation };
}

function usesPoints({ globals }: NirShader): boolean {
  return globals.some(({ builtin, name }) => builtin && (name === 'gl_PointSize' || name === 'gl_PointCoord'));
}

export function planDrawing({ program: { shaders }, layout, options }: GpuContext): void {
  const last = shaders[shaders.length - 1];
  if (last.stage === 'compute') return;
  if (shaders[0].stage === 'vertex' && shaders.some(usesPoints)) layout.points = pointEntries(layout);
  if (layout.feedback) {
    const group = highestOf([...layout.buffers, ...layout.textures, ...layout.samplers], (item) => item.group + 1);
    Object.assign(layout.feedback, { group, locations: [...attributeKinds(layout).keys()] });
    if (group >= 4) layout.requiredLimits.maxBindGroups = group + 1;
  }
  // Vulkan counts rows from the top and takes a flat varying from the first vertex, as WebGPU does.
  if (last.language.api === 'vulkan') return;
  if (options.coordinates !== 'unchanged') layout.orientation = options.orientation ?? 'offscreen';
  if (last.stage !== 'fragment') return;
  const flat = piecesOf(last, 'in').filter(({ qualifiers }) => qualifiers.interpolation === 'flat');
  if (flat.length > 0) layout.flatVaryings = [...new Set(flat.map(({ variable }) => interfaceName(variable)))];
}
