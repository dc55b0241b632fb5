/** Reads the workspace for its mentions, a little at a time, so that requests are answered meanwhile. */
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, posix, relative, sep } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { unlessUnusable } from '@tepui/shader-build/files/input-error';
import { type DirectoryEntry, isDirectory, listDirectory } from '@tepui/shader-build/files/list';
import { portablePath, withSlashes } from '@tepui/shader-build/files/read';
import { isSourceName, mayHoldShader } from '@tepui/shader-build/files/stage';
import { isAmongOutputs, withoutOutputs } from '@tepui/shader-build/hosts/choose-hosts';
import { hostKindOf, isMinified, LARGEST_HOST } from '@tepui/shader-build/hosts/host-kinds';
import { type Mention, Mentions, mentionsIn } from './mentions';

/** The longest that a request waits for the survey to make way. */
const SLICE_MS = 8;

/** Each step is short. */
type Steps = Generator<void>;

function entriesIn(directory: string): DirectoryEntry[] {
  return unlessUnusable(() => listDirectory(directory, true)) ?? [];
}

/** Undefined unless it is a plain file of a size that people write. */
function stampOf(path: string): string | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= LARGEST_HOST ? `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : undefined;
  } catch {
    return undefined;
  }
}

function mentionsInFile(path: string): Mention[] {
  try {
    const text = readFileSync(path, 'utf8');
    return isMinified(path, text) ? [] : mentionsIn(path, text);
  } catch {
    // Whatever includes it will say why it cannot be read.
    return [];
  }
}

export class Survey {
  readonly mentions = new Mentions();
  private readonly stamps = new Map<string, string>();
  private work: Promise<void> = Promise.resolve();
  private readonly waiting = new Set<string>();

  /** `locate` finds the file that an include means. */
  constructor(private readonly locate: (mention: Mention) => string | undefined) {}

  /** Reads again what has changed in a folder of the workspace, or at one path in it. */
  update(folder: string, path = folder): Promise<void> {
    const parts = relative(folder, path).split(sep);
    const isLeftOut = parts.some((part) => part.startsWith('.') || part === 'node_modules');
    return isLeftOut ? this.work : this.enqueue(path, () => this.visit(folder, portablePath(path)));
  }

  /** For a file outside the workspace, whose neighbours could be a whole disk. */
  glanceAround(path: string): Promise<void> {
    return this.enqueue(`around ${dirname(path)}`, () => this.glance([dirname(path), join(path, '../..')]));
  }

  /** Settles when all that has been asked for so far is done. */
  done(): Promise<void> {
    return this.work;
  }

  private enqueue(key: string, steps: () => Steps): Promise<void> {
    if (this.waiting.has(key)) return this.work;
    this.waiting.add(key);
    const run = async (): Promise<void> => {
      await setImmediate();
      this.waiting.delete(key);
      let start = performance.now();
      for (const _ of steps()) {
        if (performance.now() - start < SLICE_MS) continue;
        await setImmediate();
        start = performance.now();
      }
    };
    const result = this.work.then(run);
    // Its caller is told, and later work goes on.
    this.work = result.catch(() => undefined);
    return result;
  }

  private *glance(directories: readonly string[]): Steps {
    for (const directory of directories)
      for (const { name } of entriesIn(directory)) yield this.read(portablePath(join(directory, name)));
  }

  private *visit(folder: string, path: string): Steps {
    const below = withSlashes(relative(folder, path));
    if (existsSync(path) && !isDirectory(path)) {
      if (this.stamps.has(path) || mayHoldShader(path) || (hostKindOf(path) && !isAmongOutputs(below))) this.read(path);
      return;
    }
    if (this.stamps.has(path)) this.read(path);
    const prefix = path === '.' ? '' : `${path}/`;
    const unmet = new Set([...this.stamps.keys()].filter((known) => known.startsWith(prefix)));
    const hosts: string[] = [];
    const shaders: string[] = [];
    const directories = [below];
    const lists = { directory: directories, host: hosts, file: shaders, 'linked-directory': undefined };
    for (const directory of directories) {
      for (const { name, kind } of entriesIn(join(folder, directory))) lists[kind]?.push(posix.join(directory, name));
      yield;
    }
    const sources = below === '' ? withoutOutputs(hosts, shaders) : hosts.filter((host) => !isAmongOutputs(host));
    for (const source of [...shaders, ...sources]) {
      const found = portablePath(join(folder, source));
      unmet.delete(found);
      yield this.read(found);
    }
    // These are headers, or have gone.
    for (const known of unmet) yield this.read(known);
  }

  private read(path: string): void {
    const stamp = stampOf(path);
    if (stamp === this.stamps.get(path)) return;
    if (stamp) this.stamps.set(path, stamp);
    else this.stamps.delete(path);
    const mentions = stamp ? mentionsInFile(path) : [];
    this.mentions.set(path, mentions);
    // Most headers are another language's, so only those that a shader includes are read.
    for (const mention of mentions) {
      const isHeader = mention.kind === 'include' && isSourceName(mention.name) && !mayHoldShader(mention.name);
      const header = isHeader && this.locate(mention);
      if (header) this.read(header);
    }
  }
}
