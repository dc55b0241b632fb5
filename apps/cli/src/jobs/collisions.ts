/** Nothing that a run writes may take the place of anything else that it writes or reads. */
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '@tepui/shader-build/files/input-error';
import { ancestorsOf, realPathOf, routeOf } from '@tepui/shader-build/files/links';
import { STANDARD_INPUT } from '@tepui/shader-build/files/read';
import { STANDARD_OUTPUT } from '../output';

export interface PlannedOutput {
  path: string;
  /** What it is made from, for the message. */
  origin: string;
}

/** Some file systems ignore letter case and how accents are composed, and a project should build on all. */
function fold(path: string): string {
  return path.normalize().toLowerCase();
}

/** A device, such as /dev/null, takes any number of outputs. */
function isStored(path: string): boolean {
  if (path === STANDARD_OUTPUT) return false;
  const stats = existsSync(path) ? statSync(path) : undefined;
  return !stats || stats.isFile() || stats.isDirectory();
}

/** Gives an output's place. A link in the way is replaced, so only those above it are followed. */
function createPlacer(): (path: string) => string {
  const directories = new Map<string, string>();
  return (path) => {
    const directory = directories.get(dirname(path)) ?? realPathOf(dirname(path));
    directories.set(dirname(path), directory);
    return fold(join(directory, basename(path)));
  };
}

export function refuseToOverwrite(outputs: readonly string[], inputs: Iterable<string>): void {
  const routes = [...inputs].filter((path) => path !== STANDARD_INPUT).map(routeOf);
  if (routes.length === 0) return;
  const taken = new Set(routes.flatMap(({ real, links }) => [real, ...links]).map(fold));
  const placeOf = createPlacer();
  const clash = outputs.find((path) => taken.has(placeOf(path)) && isStored(path));
  if (clash) throw new InputError(`'${clash}' is an input, and would be overwritten; write the outputs somewhere else`);
}

export function refuseCollisions(outputs: readonly PlannedOutput[]): void {
  const placeOf = createPlacer();
  const owners = new Map<string, PlannedOutput>();
  for (const output of outputs) {
    const other = owners.get(placeOf(output.path));
    if (other && isStored(output.path)) {
      const names = other.path === output.path ? '' : `, which can be the same file as '${other.path}'`;
      throw new InputError(
        `${other.origin} and ${output.origin} would both be written to '${output.path}'${names}; rename one, or pass a directory that holds both`,
      );
    }
    owners.set(placeOf(output.path), output);
  }
  for (const folder of new Set([...owners.keys()].map((place) => dirname(place)))) {
    const file = [folder, ...ancestorsOf(folder)].map((path) => owners.get(path)).find(Boolean);
    if (file) throw new InputError(`'${file.path}' would be both a file, for ${file.origin}, and a folder of outputs`);
  }
}
