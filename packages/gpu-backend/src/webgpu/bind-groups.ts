import type { Binding, BufferBinding, Layout, SamplerState, TextureBinding } from '../layout/layout';
import {
  checkFormat,
  checkLevels,
  checkSamplerState,
  checkSharing,
  checkTexelCount,
  type TextureFacts,
} from './check-resources';
import { optional, required } from './named';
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

/** A `GPUTexture`. */
export interface TextureSource<View> extends TextureFacts {
  createView(descriptor: {
    dimension: ViewDimension;
    aspect: 'all' | 'depth-only' | 'stencil-only';
    mipLevelCount?: number;
  }): View;
}

/** By the names in `layout`. A `sampler2D` is in both `textures` and `samplers`. */
export interface BindGroupResources<Buffer, View, Sampler> {
  readonly buffers?: Readonly<Record<string, Buffer>>;
  /** A texture gets the view that the program needs. A view is bound as it is, unless the program must know more. */
  readonly textures?: Readonly<Record<string, TextureSource<View> | View>>;
  readonly samplers?: Readonly<Record<string, Sampler>>;
  /** By the texture's name, how it is to be sampled. Only needed where its `assumes` has a sampler's state. */
  readonly samplerDescriptors?: Readonly<Record<string, SamplerState>>;
  /** The length of each buffer texture. Only needed if it has several rows and the shader asks its size. */
  readonly texelCounts?: Readonly<Record<string, number>>;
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
    const { name, elements = [name], nonFiltering } = sampler;
    const filtering =
      nonFiltering || elements.some((element) => unfilterable.includes(element)) ? 'non-filtering' : 'filtering';
    add(sampler, { sampler: { type: sampler.comparison ? 'comparison' : filtering } });
  }
  return groups;
}

/** A `GPUBuffer` or a `GPUBufferBinding`, as where it starts. */
function startOf(resource: unknown): unknown[] {
  const { buffer = resource, offset = 0 }: { buffer?: unknown; offset?: number } = Object(resource);
  return [buffer, offset];
}

/** Blocks on one binding are one buffer, which can be given under any of their names. */
function bufferFor<Buffer>({ name, aliases = [] }: BufferBinding, given?: Readonly<Record<string, Buffer>>): Buffer {
  const [first = name, ...others] = [name, ...aliases].filter((key) => optional(given, key) !== undefined);
  const buffer = required(given, first, 'buffers');
  const other = others.find((key) => startOf(optional(given, key)).some((part, i) => part !== startOf(buffer)[i]));
  if (other) throw new TypeError(`'${first}' and '${other}' share a binding, so they need the same buffer`);
  return buffer;
}

function isTexture<View>(given: TextureSource<View> | View): given is TextureSource<View> {
  return typeof given === 'object' && given !== null && 'createView' in given;
}

function viewFor<View>(binding: TextureBinding, resources: BindGroupResources<unknown, View, unknown>): View {
  const { name, kind, sampleType } = binding;
  const given = required(resources.textures, name, 'textures');
  const texture = isTexture(given) ? given : undefined;
  checkLevels(binding, texture);
  checkFormat(binding, texture);
  checkTexelCount(binding, texture, optional(resources.texelCounts, name));
  checkSamplerState(binding, texture, optional(resources.samplerDescriptors, name));
  if (!isTexture(given)) return given;
  return given.createView({
    // A layout for WGSL has only these dimensions.
    dimension: binding.dimension as ViewDimension,
    aspect: !given.format.includes('stencil') ? 'all' : sampleType === 'uint' ? 'stencil-only' : 'depth-only',
    mipLevelCount: kind === 'storage-image' ? 1 : undefined,
  });
}

/**
 * The `entries` that `createBindGroup` takes for one group. Resources that the program does not use are ignored. It
 * throws if one is missing, or is not what the code assumes.
 */
export function bindGroupEntries<Buffer = never, View = never, Sampler = never>(
  layout: Bindings,
  resources: BindGroupResources<Buffer, View, Sampler>,
  group = 0,
): { binding: number; resource: Buffer | View | Sampler }[] {
  const entries = <Item extends Binding, Resource>(
    items: readonly Item[],
    find: (item: Item) => Resource,
  ): { binding: number; resource: Resource }[] =>
    items.filter((item) => item.group === group).map((item) => ({ binding: item.binding, resource: find(item) }));
  return [
    ...entries(layout.buffers, (buffer) => bufferFor(buffer, resources.buffers)),
    ...entries(layout.textures, (texture) => viewFor(texture, resources)),
    ...entries(layout.samplers, (binding) => {
      const sampler = required(resources.samplers, binding.name, 'samplers');
      checkSharing(binding, resources.samplers ?? {});
      return sampler;
    }),
  ];
}
