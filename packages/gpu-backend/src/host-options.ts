/** The options with which a host dictates the interface. Keys are names as `layout` has them; unused ones are ignored. */

export interface BindingPlace {
  group?: number;
  binding?: number;
  /** WGSL only: the variable's exact name. */
  name?: string;
}

export interface ResourcePlace extends BindingPlace {
  /** WGSL only: the sampler half of a `sampler2D` or its kin. By default it is in its texture's group. */
  sampler?: BindingPlace;
}

export interface UniformBuffer {
  /** Loose uniforms with their offsets in bytes, or a list to be laid out in order. */
  uniforms: Readonly<Record<string, number>> | readonly string[];
  /** `std430` is also WGSL's own rule, which packs arrays of scalars tightly. Defaults to `std140`. */
  packing?: 'std140' | 'std430';
}

export interface SlotPlace {
  location?: number;
  /** WGSL only: the exact name of the entry point's parameter, or of the member of its result. */
  name?: string;
}

export interface HostOptions {
  /** `unchanged` is for a shader that writes for the target's clip space: no flip of y, no conversion of z, and no `orientation`. */
  coordinates?: 'converted' | 'unchanged';
  /** Where buffers, textures and samplers go. It wins over `set` and `binding` qualifiers. */
  bindings?: Readonly<Record<string, ResourcePlace>>;
  /** Buffers of the host's that hold some of the loose uniforms. The rest stay in `Uniforms`. */
  uniformBuffers?: Readonly<Record<string, UniformBuffer>>;
  /** It wins over `location` qualifiers and the linker, as `varyings` does. */
  attributes?: Readonly<Record<string, SlotPlace>>;
  varyings?: Readonly<Record<string, SlotPlace>>;
}
