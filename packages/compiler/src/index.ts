export { type CompileOptions, compile } from './compile';

// These follow it so that a bundle has the layers in order: neighbours share the most text, and so compress best.

export type { ResourceLimits, Shader } from '@tepui/glsl-ir';
export {
  type Api,
  DEFAULT_LIMITS,
  type Diagnostic,
  type FormatOptions,
  formatDiagnostics,
  type IncludedFile,
  type IncludeResolver,
  inlineIncludes,
  type Limits,
  type Location,
  minifySource,
  type Note,
  preprocess,
  type Result,
  type Stage,
  supportedExtensions,
} from '@tepui/glsl-parser';
export * from '@tepui/gpu-backend';
export type * from '@tepui/linker';
export { link } from '@tepui/linker';
export type { ShaderInfo } from '@tepui/nir';
