/** Which vertices a draw has, and where their attributes are. The renderer uploads and frees the geometry. */
import type { InterfaceSlot } from '@tepui/gpu-backend/webgpu';
import type { Attribute, Drawable, Range, ShaderMaterial } from './engine';
import type { Subject } from './subject';

export interface Vertices {
  readonly mode: 'points' | 'lines' | 'line-strip' | 'triangles';
  readonly first: number;
  readonly count: number;
  readonly instances: number;
  readonly index: Attribute | null;
  /** For each of the program's attributes, its data or a constant. */
  readonly sources: readonly (Attribute | number[])[];
}

const UNSET = [0, 0, 0, 1];

function modeOf(object: Drawable, material: ShaderMaterial): Vertices['mode'] {
  if (object.isPoints) return 'points';
  if (object.isLine) return object.isLineSegments ? 'lines' : 'line-strip';
  return object.isMesh && material.wireframe ? 'lines' : 'triangles';
}

function sourceOf(name: string, object: Drawable, material: ShaderMaterial): Attribute | number[] {
  const own = name === 'instanceMatrix' || name === 'instanceColor' ? object[name] : undefined;
  return object.geometry.attributes[name] ?? own ?? material.defaultAttributeValues?.[name] ?? UNSET;
}

function instancesOf({ isInstancedMesh, count, geometry }: Drawable, attributes: readonly Attribute[]): number {
  if (isInstancedMesh) return count;
  if (!geometry.isInstancedBufferGeometry) return 1;
  let most = geometry.instanceCount;
  for (const attribute of attributes) {
    const { meshPerAttribute, count } = attribute.data ?? attribute;
    if (meshPerAttribute) most = Math.min(most, meshPerAttribute * count);
  }
  return most;
}

export function verticesOf(
  subject: Subject,
  slots: readonly InterfaceSlot[],
  group: Range | null,
): Vertices | undefined {
  const { object, material, view } = subject;
  const { geometry } = object;
  const sources = slots.map(({ name }) => sourceOf(name, object, material));
  const attributes = sources.filter((source): source is Attribute => !Array.isArray(source));
  const drawn = { geometry, material, getAttributes: (): Attribute[] => attributes };
  const index = view.renderer._geometries.getIndex(drawn);
  // A wireframe has two indices for each of the geometry's.
  const factor = material.wireframe ? 2 : 1;
  const { drawRange } = geometry;
  const range = group ?? drawRange;
  const first = Math.max(drawRange.start, range.start, 0) * factor;
  const end = Math.min(drawRange.start + drawRange.count, range.start + range.count) * factor;
  const count = Math.min(end, (index ?? geometry.attributes.position)?.count ?? Infinity) - first;
  const instances = instancesOf(object, attributes);
  if (!(count > 0 && instances > 0 && Number.isFinite(count * instances))) return undefined;
  view.renderer._geometries.updateForRender(drawn);
  return { mode: modeOf(object, material), first, count, instances, index, sources };
}

export function isMirrored(object: Drawable): boolean {
  return object.isMesh === true && object.matrixWorld.determinant() < 0;
}
