/** Vite reloads a module when a file that it read is edited. This finds the other changes that matter to a shader. */
import { dirname, resolve, sep } from 'node:path';
import { type Footprint, isOutOfDate, namesToWatch } from '@tepui/shader-build/files/footprint';
import { isInside } from '@tepui/shader-build/files/links';
import { isDirectory } from '@tepui/shader-build/files/list';
import type { DevEnvironment, EnvironmentModuleNode, HotUpdateOptions, ResolvedConfig, ViteDevServer } from 'vite';

/**
 * For `vite build --watch`, whose Rolldown sees a new file only in a watched folder. It watches all that is below one,
 * so a folder with the outputs in it would build for ever, and one of packages is too big.
 */
export function foldersToWatch(missing: readonly string[], { root, build }: ResolvedConfig): string[] {
  const tooWide = [resolve(root, build.outDir), root];
  return [...new Set(missing.map((path) => dirname(path)))].filter(
    (folder) =>
      isDirectory(folder) &&
      !folder.split(sep).includes('node_modules') &&
      !tooWide.some((path) => isInside(path, folder)),
  );
}

interface Loaded {
  ok: boolean;
  footprint: Footprint;
  names: Set<string>;
}

export class ViteUpdates {
  /** By environment, and then by id. */
  private readonly loaded = new Map<string, Map<string, Loaded>>();

  constructor(private readonly server: ViteDevServer) {}

  record(environment: string, id: string, { ok, footprint }: Omit<Loaded, 'names'>): void {
    const names = namesToWatch(footprint.files.keys());
    const modules = this.loaded.get(environment) ?? new Map<string, Loaded>();
    this.loaded.set(environment, modules.set(id, { ok, footprint, names }));
    // Vite watches its root anyway.
    const outside = [...names].filter((path) => !isInside(path, this.server.config.root));
    this.server.watcher.add(outside);
  }

  /** The modules to update for a change to a file: those that Vite has found, and any more. */
  affected(environment: DevEnvironment, { type, file, modules }: HotUpdateOptions): EnvironmentModuleNode[] {
    const affected = new Set(modules);
    for (const [id, { ok, footprint, names }] of this.loaded.get(environment.name) ?? []) {
      if (!names.has(resolve(file)) && (type === 'update' || !isOutOfDate(footprint))) continue;
      const module = environment.moduleGraph.getModuleById(id);
      if (module) {
        environment.moduleGraph.invalidateModule(module);
        affected.add(module);
      }
      // A page whose import has failed has run no code that could accept an update.
      if (!ok) environment.hot.send({ type: 'full-reload' });
    }
    return [...affected];
  }
}
