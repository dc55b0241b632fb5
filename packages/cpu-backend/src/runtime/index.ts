// All that a module from `emitJs` needs when it runs. There is no compiler and no `eval` behind this entry.

export type { Buffers } from './dispatch';
export type { AttributeData, DrawCall, Picture, PixelFormat, Region } from './draw/draw-call';
export { type Instance, type LibraryInstance, loadModule, type ProgramInstance, type Resources } from './instance';
export type { FragmentResult, Neighbours } from './invocations';
export type { ShaderFunction } from './library';
export { ShaderError } from './shader-error';
export type { Comparison, Filter, Sampler, Texture, Wrap } from './textures/texture';
export type { Input, Inputs, Value } from './values';
