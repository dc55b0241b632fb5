import type { IncludeResolver } from '@tepui/compiler';
import type { ShaderFile } from '../files/shader-file';
import type { CodeTarget, CompileSettings, EmitSettings } from './settings';

export interface BuildRequest {
  files: readonly ShaderFile[];
  settings: CompileSettings;
  targets: readonly CodeTarget[];
  emit: EmitSettings;
  include: IncludeResolver;
  /** What is kept besides the code: by default its layout, or nothing, or the program too. */
  keeps?: 'layout' | 'code' | 'program';
}
