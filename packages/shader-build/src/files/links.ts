import { existsSync, readlinkSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

/** As many as Linux follows. */
const MOST_LINKS = 40;

/** How a path leads to its file. All are absolute. */
export interface Route {
  real: string;
  /** The path as given, and as it reads after each link. The last is `real`. */
  spellings: string[];
  /** Where each link on the way lies. */
  links: string[];
}

export function isInside(path: string, directory: string): boolean {
  const way = relative(directory, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** The directories that hold an absolute path, innermost first. */
export function ancestorsOf(path: string): string[] {
  const parent = dirname(path);
  return parent === path ? [] : [parent, ...ancestorsOf(parent)];
}

/** A path with its links followed, as far as it exists. */
export function realPathOf(path: string): string {
  const absolute = resolve(path);
  const existing = existsSync(absolute) ? absolute : (ancestorsOf(absolute).find(existsSync) ?? absolute);
  try {
    const real = realpathSync.native(existing);
    return existing === absolute ? real : join(real, relative(existing, absolute));
  } catch {
    // A pipe such as /dev/fd/63 has no other name.
    return absolute;
  }
}

function firstLinkIn(path: string): { link: string; target: string } | undefined {
  for (const link of [path, ...ancestorsOf(path)].reverse()) {
    try {
      return { link, target: resolve(dirname(link), readlinkSync(link)) };
    } catch {
      // It is no link.
    }
  }
  return undefined;
}

export function routeOf(path: string): Route {
  let current = resolve(path);
  const real = realPathOf(current);
  const route: Route = { real, spellings: [current], links: [] };
  if (real === current && existsSync(real)) return route;
  for (let hop = firstLinkIn(current); hop && route.links.length < MOST_LINKS; hop = firstLinkIn(current)) {
    current = join(hop.target, relative(hop.link, current));
    route.links.push(hop.link);
    route.spellings.push(current);
  }
  if (current !== real) route.spellings.push(real);
  return route;
}
