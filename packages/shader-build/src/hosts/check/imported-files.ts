/** A host gets a shader file as its bundler gives it, with modules and includes in place. */
import { editText, type MappedText, type TextEdit } from '@tepui/base';
import { isChunk } from '../../files/chunks';
import type { TextFile } from '../../files/read';
import { bundleShader } from '../../glslify/bundle';
import { usesGlslify } from '../../glslify/pragmas';
import { hostKindOf } from '../host-kinds';
import type { HostedShader } from '../hosted-program';
import type { CheckContext } from './attempt';

function bundled({ path, source }: TextFile, { include, settings }: CheckContext): MappedText | undefined {
  if (!usesGlslify(source)) return undefined;
  // The project's own tools may find a module that is not found here.
  const result = bundleShader(path, source, { include, limits: settings.limits, keep: isChunk });
  return result.ok ? result.mapped : undefined;
}

export function withImportedFiles(shader: HostedShader, context: CheckContext): HostedShader {
  const { text } = shader;
  const edits = text.pieces.flatMap(({ from, copied }, index): TextEdit[] => {
    const file = from && copied ? text.origins[from.origin] : undefined;
    if (!file || hostKindOf(file.path) || from?.start !== 0 || from.end !== file.source.length) return [];
    const loaded = context.load ? context.load(file) : bundled(file, context);
    const start = text.starts[index];
    return loaded && loaded.text !== file.source ? [{ start, end: start + from.end, text: loaded }] : [];
  });
  return edits.length > 0 ? { ...shader, text: editText(text, edits) } : shader;
}
