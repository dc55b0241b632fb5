import type { Binding, Layout, TextureBinding } from '../layout/layout';
import { storageFormat } from './storage-format';

type Bindings = Pick<Layout, 'buffers' | 'textures' | 'samplers'>;
type ViewDimension = '2d' | '2d-array' | '3d' | 'cube' | 'cube-array';
type Integer = 'uint' | 'sint';
type StorageFormat =
  | `${'r' | 'rg' | 'rgba'}${`${8 | 16}${'unorm' | 'snorm'}` | `${8 | 16 | 32}${Integer}` | `${16 | 32}float`}`
  | `rgb10a2${'unorm' | 'uint'}`
  | 'rg11b10ufloat';

/** A `GPUBindGroupLayoutEntry`. */
export interface BindGroupLayoutEntry {
  binding: number;
  visibility: number;
  buffer?: { type: 'uniform' | 'storage' | 'read-only-storage' };
  sampler?: { type: 'filtering' | 'non-filtering' | 'comparison' };
  texture?: {
    sampleType: 'float' | 'unfilterable-float' | 'depth' | Integer;
    viewDimension: ViewDimension;
    multisampled: boolean;
  };
  storageTexture?: {
    access: 'read-only' | 'write-only' | 'read-write';
    format: StorageFormat;
    viewDimension: ViewDimension;
  };
}

export interface BindGroupLayoutOptions {
  /** The textures and samplers that cannot filter, by name: a depth or a 32-bit float texture read through `sampler2D`. */
  readonly unfilterable?: readonly string[];
}

/** By the names in `layout`. A `sampler2D` is in both `textures` and `samplers`. */
export interface BindGroupResources<Buffer, View, Sampler> {
  readonly buffers?: Readonly<Record<string, Buffer>>;
  readonly textures?: Readonly<Record<string, View>>;
  readonly samplers?: Readonly<Record<string, Sampler>>;
}

/** `GPUShaderStage`. */
const VISIBILITY: Readonly<Record<string, number>> = { vertex: 1, fragment: 2, compute: 4 };

function textureEntry(texture: TextureBinding, filters: boolean): Partial<BindGroupLayoutEntry> {
  const { kind, format = '', access = 'write-only', sampleType, multisampled } = texture;
  // A layout for WGSL has only these dimensions, and only the image formats that WebGPU has.
  const viewDimension = texture.dimension as ViewDimension;
  if (kind === 'storage-image')
    return { storageTexture: { access, format: storageFormat(format) as StorageFormat, viewDimension } };
  const type = sampleType === 'float' && (!filters || multisampled) ? 'unfilterable-float' : sampleType;
  return { texture: { sampleType: type, viewDimension, multisampled } };
}

/** What `createBindGroupLayout` takes, for each group from 0 up. */
export function bindGroupLayoutDescriptors(
  layout: Bindings,
  { unfilterable = [] }: BindGroupLayoutOptions = {},
): { entries: BindGroupLayoutEntry[] }[] {
  const groups: { entries: BindGroupLayoutEntry[] }[] = [];
  const add = ({ group, binding, stages }: Binding, entry: Partial<BindGroupLayoutEntry>): void => {
    while (groups.length <= group) groups.push({ entries: [] });
    const visibility = stages.reduce((mask, stage) => mask | VISIBILITY[stage], 0);
    groups[group].entries.push({ binding, visibility, ...entry });
  };
  for (const buffer of layout.buffers) add(buffer, { buffer: { type: buffer.kind } });
  for (const texture of layout.textures) {
    // Vulkan GLSL's separate textures can meet any sampler.
    const isSeparate = /^texture(?!Buffer)/.test(texture.type);
    const isOnlyFetched =
      !isSeparate && !layout.samplers.some(({ name, elements = [name] }) => elements.includes(texture.name));
    add(texture, textureEntry(texture, !isOnlyFetched && !unfilterable.includes(texture.name)));
  }
  for (const sampler of layout.samplers) {
    const filtering = unfilterable.includes(sampler.name) ? 'non-filtering' : 'filtering';
    add(sampler, { sampler: { type: sampler.comparison ? 'comparison' : filtering } });
  }
  return groups;
}

/** The `entries` that `createBindGroup` takes for one group. Resources that the program does not use are ignored. */
export function bindGroupEntries<Buffer = never, View = never, Sampler = never>(
  layout: Bindings,
  resources: BindGroupResources<Buffer, View, Sampler>,
  group = 0,
): { binding: number; resource: Buffer | View | Sampler }[] {
  return (['buffers', 'textures', 'samplers'] as const).flatMap((kind) => {
    const given: Readonly<Record<string, Buffer | View | Sampler>> = resources[kind] ?? {};
    const bindings: readonly (Binding & { name: string })[] = layout[kind];
    return bindings
      .filter((item) => item.group === group)
      .map(({ name, binding }) => {
        if (!Object.hasOwn(given, name)) throw new TypeError(`the program needs '${name}' among the ${kind}`);
        return { binding, resource: given[name] };
      });
  });
}
