// Running a library or a program

export { type EmitJsOptions, emitJs, type JsModule } from './emit-js';
export { instantiate } from './instantiate';
export type { CpuOptions } from './options';
export type { Buffers } from './runtime/dispatch';
export type { AttributeData, DrawCall, Picture, PixelFormat, Region } from './runtime/draw/draw-call';
export type { Instance, LibraryInstance, ProgramInstance, Resources } from './runtime/instance';
export type { FragmentResult, Neighbours } from './runtime/invocations';
export type { ShaderFunction } from './runtime/library';
export { ShaderError } from './runtime/shader-error';
export type { Comparison, Filter, Sampler, Texture, Wrap } from './runtime/textures/texture';
export type { Input, Inputs, Value } from './runtime/values';

// Explaining one pixel or one call

export { formatStep } from './probe/format-step';
export { formatValue } from './probe/format-value';
export {
  type CallProbe,
  type PixelProbe,
  type PixelProbeOptions,
  type Probed,
  type ProbeOptions,
  probe,
  probeCall,
} from './probe/probe';
export type { NamedValue, Problem, Step, Trace } from './probe/trace';
