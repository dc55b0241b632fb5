import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { hostKindOf } from '../hosts/host-kinds';
import { InputError, reasonOf } from './input-error';
import { mayHoldShader } from './stage';

export interface DirectoryEntry {
  name: string;
  kind: 'file' | 'host' | 'directory' | 'linked-directory';
}

export function isDirectory(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // Reading it as a file will say what is wrong.
    return false;
  }
}

/** What a search for shaders looks at in a directory, in the same order on every machine. */
export function listDirectory(path: string, withHosts = false): DirectoryEntry[] {
  try {
    return readdirSync(path, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
      .flatMap((entry): DirectoryEntry[] => {
        const { name } = entry;
        if (entry.isDirectory()) return [{ name, kind: 'directory' }];
        if (entry.isSymbolicLink() && isDirectory(join(path, name))) return [{ name, kind: 'linked-directory' }];
        if (withHosts && hostKindOf(name)) return [{ name, kind: 'host' }];
        return mayHoldShader(name) ? [{ name, kind: 'file' }] : [];
      })
      .sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch (error) {
    throw new InputError(`cannot read '${path}': ${reasonOf(error)}`);
  }
}
