import type { IncludeResolver, Result } from '@tepui/compiler';
import { emitJs } from '@tepui/cpu-backend';
import { type DeclaredLibrary, RUNTIME_TYPES } from './declarations';
import type { ShaderFile } from './files/shader-file';
import { after, linkFiles } from './program/link-files';
import type { CompileSettings } from './program/settings';

/** The types of a file's functions, as `?target=js` gives them. */
export function declareLibrary(
  file: ShaderFile,
  settings: CompileSettings,
  include: IncludeResolver,
): Result<{ library: DeclaredLibrary }> {
  const linked = linkFiles([file], { ...settings, exports: true }, include);
  const emitted = linked.ok ? after(linked.diagnostics, emitJs(linked.program, { runtime: RUNTIME_TYPES })) : linked;
  if (!emitted.ok) return emitted;
  const library = { paths: [file.path], declarations: emitted.declarations };
  return { ok: true, library, diagnostics: emitted.diagnostics };
}
