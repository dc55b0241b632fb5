import type { IncludeResolver } from '@tepui/compiler';
import { isChunk } from '../files/chunks';
import type { ShaderFile } from '../files/shader-file';
import type { CompileSettings } from '../program/settings';
import { bundleShader } from './bundle';
import { usesGlslify } from './pragmas';

/** A file with the glslify modules that it requires in place. Its text then holds them, and so does the cache's key. */
export function withModules(
  file: ShaderFile,
  { defines, limits }: CompileSettings,
  include: IncludeResolver,
): ShaderFile {
  if (file.mapped || !usesGlslify(file.source)) return file;
  const bundled = bundleShader(file.path, file.source, { include, defines, limits, keep: isChunk });
  if (!bundled.ok) return { ...file, failure: bundled.diagnostics };
  return { ...file, source: bundled.mapped.text, mapped: bundled.mapped };
}
