import { compile, type Diagnostic, emitWgsl, formatDiagnostics, link } from '@tepui/compiler';
import { type Output, timed } from './output';

/** The functions of a fragment shader, or of a file that has only those, as WGSL. Or else why they cannot be. */
export function libraryOf(source: string): Output | string {
  const failure = ({ diagnostics }: { diagnostics: Diagnostic[] }): string => formatDiagnostics(diagnostics);
  const compiled = compile(source, { library: true, path: 'fragment' });
  if (!compiled.ok) return failure(compiled);
  const names = compiled.shader.functions.filter(({ name, body }) => body && name !== 'main').map(({ name }) => name);
  if (names.length === 0) return 'The fragment shader has no functions but main.';
  const linked = link([compiled.shader], { exports: [...new Set(names)] });
  if (!linked.ok) return failure(linked);
  const [emitted, milliseconds] = timed(() => emitWgsl(linked.program));
  return emitted.ok && emitted.library
    ? { parts: [{ name: '', text: emitted.library.code }], milliseconds }
    : failure(emitted);
}
