/** Makes one text of a file and all that it includes or requires. */
import { blankComments, concatText, type MappedText, sliceText } from '@tepui/base';
import { type IncludeResolver, type InlineOptions, inlineIncludes, type Result } from '@tepui/compiler';
import { isChunk } from '@tepui/shader-build/files/chunks';
import type { TextFile } from '@tepui/shader-build/files/read';
import { bundleShader } from '@tepui/shader-build/glslify/bundle';
import type { Options } from './options';

function inlineOptionsOf({ limits, defines, importKeywords, removeDuplicatedImports }: Options): InlineOptions {
  const duplicates = removeDuplicatedImports ? 'drop' : 'drop-redefinitions';
  return { limits, defines, duplicates, keywords: importKeywords ?? ['#include'] };
}

/** WebGL 2 wants it on the first line, where vite-plugin-glsl leaves it by dropping comments. */
function withVersionFirst(text: MappedText): MappedText {
  if (!text.text.includes('version')) return text;
  const [whole, before] = /^(\s+)#[ \t]*version[ \t]+3\d0[ \t]+es\b/.exec(blankComments(text.text)) ?? [];
  if (!whole || !before.includes('\n')) return text;
  const version = sliceText(text, before.length, whole.length);
  return concatText([version, '\n', sliceText(text, 0, before.length), sliceText(text, whole.length)]);
}

export function flattenGlsl(
  { path, source }: TextFile,
  options: Options,
  include: IncludeResolver,
): Result<{ mapped: MappedText; hasChunks: boolean }> {
  let hasChunks = false;
  const keep = (name: string, system: boolean): boolean => {
    hasChunks ||= isChunk(name, system);
    return isChunk(name, system);
  };
  const bundled = bundleShader(path, source, { ...inlineOptionsOf(options), include, keep });
  return bundled.ok ? { ...bundled, mapped: withVersionFirst(bundled.mapped), hasChunks } : bundled;
}

/** What a plain import of a file gives, unless it fails. */
export function importedText(file: TextFile, options: Options, include: IncludeResolver): MappedText | undefined {
  const flat = flattenGlsl(file, options, include);
  return flat.ok ? flat.mapped : undefined;
}

/** In WGSL a backslash can end a comment, and does not join lines. */
function withLinesApart(source: string): string {
  return source.replace(/\\(?=[\r\n])/g, '\\ ');
}

export function flattenWgsl(file: TextFile, options: Options, include: IncludeResolver): Result<{ code: string }> {
  return inlineIncludes(withLinesApart(file.source), {
    ...inlineOptionsOf(options),
    path: file.path,
    include(name, from, system) {
      const found = include(name, from, system);
      return typeof found === 'object' ? { ...found, source: withLinesApart(found.source) } : found;
    },
  });
}

/** Whether the user's own function has the last word on the text of a plain import. */
export function hasLastStep({ compress, onComplete }: Options): boolean {
  return typeof compress === 'function' || onComplete !== undefined;
}
