/** What the shared passes ask about a target. None of them knows its name. */
export interface Capabilities {
  /** The most textures and buffers in one stage, counting each element of an array. */
  readonly mostBindings: number;
  /** One binding can hold an array of resources. If not, each element gets its own. */
  readonly bindingArrays: boolean;
  /** One binding can hold a texture with its sampler. If not, each half gets its own. */
  readonly combinedSamplers: boolean;
  /** Several variables can be declared on one binding. If not, blocks that share one become one buffer. */
  readonly aliasedBindings: boolean;
  /** If not, the block of push constants becomes a uniform buffer. */
  readonly pushConstants: boolean;
  /** A member of a block can state its offset, so that a gap needs no padding. */
  readonly memberOffsets: boolean;
  /** Clip space's y points down, as in Vulkan. If not it points up, as in GL. */
  readonly clipYPointsDown: boolean;
}
