import type { Binding, BufferBinding, SamplerBinding, TextureBinding } from './layout';

export type NamedBinding = Binding & { name: string };

/** What one variable is bound to: the very records that the layout lists. WGSL has one for each array element. */
export interface Resource {
  readonly buffers: BufferBinding[];
  readonly textures: TextureBinding[];
  readonly samplers: SamplerBinding[];
  readonly accelerationStructure?: NamedBinding;
}

/** What GL calls a resource, or each element of an array of them. */
export interface ResourceNames {
  readonly name: string;
  readonly elements: readonly string[];
}
