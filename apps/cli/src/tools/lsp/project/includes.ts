/** Finds includes as a check does, and remembers where, since each edit asks for them all again. */
import { getOrMake } from '@tepui/base';
import type { IncludeResolver } from '@tepui/compiler';
import { createIncludes, type IncludeSettings } from '@tepui/shader-build/files/includes';
import type { Buffers } from '@tepui/shader-build/files/read';

interface Remembered {
  readonly find: IncludeResolver;
  readonly answers: Map<string, ReturnType<IncludeResolver>>;
}

export class RememberedIncludes {
  private readonly byShader = new Map<string, Remembered>();
  private readonly homes = new Map<string, Set<string>>();

  /** The shaders that have been seen to read a file, which may lie where no survey goes. */
  readersOf(path: string): Iterable<string> {
    return this.homes.get(path) ?? [];
  }

  /** For the shaders at `home`. */
  resolver({ buffers, footprint, ...rules }: IncludeSettings & { buffers: Buffers }, home: string): IncludeResolver {
    const { find, answers } = getOrMake(this.byShader, JSON.stringify([home, rules]), () => ({
      find: createIncludes({ buffers, footprint, ...rules }, home).resolve,
      answers: new Map(),
    }));
    return (...request) => {
      const found = getOrMake(answers, JSON.stringify(request), () => find(...request));
      if (typeof found !== 'object' || found.path.startsWith('<')) return found;
      getOrMake(this.homes, found.path, () => new Set()).add(home);
      return { path: found.path, source: buffers.read(found.path) ?? found.source };
    };
  }

  refresh(): void {
    this.byShader.clear();
  }
}
