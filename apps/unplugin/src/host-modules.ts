/** Checks the shaders in scripts, components and pages, in terms that no one bundler owns. */
import { resolve } from 'node:path';
import type { Diagnostic } from '@tepui/compiler';
import { emptyFootprint, type Footprint } from '@tepui/shader-build/files/footprint';
import { portablePath } from '@tepui/shader-build/files/read';
import { HOST_EXTENSIONS, isMinified, mentionsShaders } from '@tepui/shader-build/hosts/host-kinds';
import type { SourceMap } from 'magic-string';
import { type Host, readingFor } from './importer';
import type { Options } from './options';

/** With a query, a module is a part that another plugin has cut from a component, or is not the file's code. */
export const HOST_MODULE = new RegExp(`^[^?\\0]*\\.(${HOST_EXTENSIONS.join('|')})$`, 'i');
export const INSTALLED = /[\\/]node_modules[\\/]/;

export interface Transformed {
  diagnostics: Diagnostic[];
  footprint: Footprint;
  /** Only if literals were minified or shaders precompiled. */
  output?: { code: string; map: SourceMap };
}

export class HostModules {
  /** For each host, whether it has checked a shader file in the place where it uses it. */
  private readonly holders = new Map<string, (path: string) => boolean>();

  constructor(private readonly options: Options) {}

  /** A bundler reads a module before its imports, so this is known by the time that the file is loaded. */
  isHeld(path: string): boolean {
    return [...this.holders.values()].some((holds) => holds(portablePath(path)));
  }

  async transform(
    id: string,
    source: string,
    { refusesReached, isServed = false }: Host = {},
  ): Promise<Transformed | undefined> {
    const { options } = this;
    this.holders.delete(resolve(id));
    const isWanted = (options.check !== false || options.minify || options.precompile) && !INSTALLED.test(id);
    const hasWork = mentionsShaders(source) || (options.precompile && source.includes('@tepui/engines/'));
    if (!isWanted || !hasWork || isMinified(id, source)) return undefined;
    const footprint = emptyFootprint();
    const reading = { footprint, ...readingFor(options, refusesReached) };
    const { readHost } = await import('./read-host');
    const result = readHost({ path: portablePath(id), source }, options, reading, isServed);
    if (result) this.holders.set(resolve(id), result.holds);
    return result && { footprint, ...result };
  }
}
