/** Exports each function of a folder of GLSL files by itself. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Api, compile, emitWgsl, type IncludeResolver, inlineIncludes, type Library, link } from '@tepui/compiler';
import { describeCall, type IrFunction, type Shader } from '@tepui/glsl-ir';
import { unwrap } from '../routes';

export interface Dialect {
  readonly api: Api;
  readonly prelude: string;
  readonly extensions?: readonly string[];
}

/** Such files have no `#version`, so each is read as the first of these that takes it. */
const DIALECTS: readonly Dialect[] = [
  { api: 'webgl2', prelude: '#version 300 es\n' },
  {
    api: 'webgl1',
    prelude: '#extension GL_OES_standard_derivatives : enable\n',
    extensions: ['GL_OES_standard_derivatives'],
  },
  { api: 'gl', prelude: '#version 460 compatibility\n' },
];

export interface Exported {
  readonly id: string;
  readonly dialect: Dialect;
  /** With its includes written in. */
  readonly source: () => string;
  readonly shader: Shader;
  readonly function: IrFunction;
  readonly library: Library;
}

export interface Findings {
  readonly exported: Exported[];
  /** The first error of each function that did not export. */
  readonly refused: { id: string; code: string; message: string }[];
  /** These need something of their user: a macro or a declaration, or a function that they call. */
  readonly incomplete: { files: string[]; functions: string[] };
}

const include: IncludeResolver = (name, from) => {
  const path = join(dirname(from), name);
  return existsSync(path) ? { path, source: readFileSync(path, 'utf8') } : undefined;
};

function exportEach(path: string, id: string, findings: Findings): void {
  const text = readFileSync(path, 'utf8');
  const source = (): string => unwrap(inlineIncludes(text, { path, include })).code;
  for (const dialect of DIALECTS) {
    const compiled = compile(text, { library: true, path, include, ...dialect });
    if (!compiled.ok) continue;
    const { shader } = compiled;
    for (const fn of shader.functions) {
      if (!fn.body || shader.locator.locate(fn.pos)?.path !== path) continue;
      const signature = describeCall(fn.name, fn.parameters);
      const name = `${id} ${signature}`;
      const linked = link([shader], { exports: [signature] });
      const emitted = linked.ok ? emitWgsl(linked.program) : linked;
      const error = emitted.diagnostics.find(({ severity }) => severity === 'error');
      if (error?.code === 'undefined-function') findings.incomplete.functions.push(name);
      else if (error) findings.refused.push({ id: name, ...error });
      else if (emitted.ok && emitted.library)
        findings.exported.push({ id: name, dialect, source, shader, function: fn, library: emitted.library });
    }
    return;
  }
  findings.incomplete.files.push(id);
}

export function findFunctions(folders: readonly string[], match?: RegExp): Findings {
  const findings: Findings = { exported: [], refused: [], incomplete: { files: [], functions: [] } };
  for (const folder of folders) {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.glsl'));
    for (const name of names.sort()) {
      const id = join(basename(folder), name);
      if (!match || match.test(id)) exportEach(join(folder, name), id, findings);
    }
  }
  return findings;
}
