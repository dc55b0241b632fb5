/** Which files a shader may reach. Whatever is read can end up in a bundle, in a message or in the cache. */
import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { ancestorsOf, isInside, type Route, realPathOf } from './links';
import { dependenciesOf, packageOf } from './packages';
import { isSourceName } from './stage';

export interface AccessRules {
  /** The directories that the user has said hold includes. */
  includeDirs?: readonly string[];
  /** If given, a file can be included only from inside one of these, after all links are followed. */
  includeRoots?: readonly string[];
  /** Why the bundler forbids a file, if it does. */
  hostRefusal?: (route: Route) => string | undefined;
}

const PROJECT_MARKS = ['package.json', 'tepui.config.json', '.git'];

function isHidden(path: string): boolean {
  return basename(path).startsWith('.');
}

function namedDirectories({ includeDirs = [], includeRoots = [] }: AccessRules): string[] {
  return [...includeDirs, ...includeRoots].flatMap((path) => [resolve(path), realPathOf(path)]);
}

/** Of the project, a package sees only shader sources, in a workspace that it depends on or an include directory. */
function packageReaches(root: string, real: string, { includeDirs = [] }: AccessRules): boolean {
  const owner = packageOf(real);
  if (owner === root) return true;
  const dependencies = dependenciesOf(root);
  if (owner) return dependencies.includes(owner) || includeDirs.some((path) => isInside(real, realPathOf(path)));
  const workspaces = dependencies.filter((directory) => !isInside(root, directory));
  return isSourceName(real) && [...workspaces, ...includeDirs.map(realPathOf)].some((path) => isInside(real, path));
}

/** A hidden folder is open if the work is being done inside it. So are those above a package, such as pnpm's store. */
function isInHiddenFolder(path: string, workplaces: readonly string[]): boolean {
  const open = [...workplaces, packageOf(path) ?? []].flat();
  return ancestorsOf(path).some((folder) => isHidden(folder) && !open.some((place) => isInside(place, folder)));
}

/** By the shader's place and not the working directory, so that a package that is linked in has just its own. */
function projectOf(file: string): string {
  const isProject = (folder: string): boolean => PROJECT_MARKS.some((mark) => existsSync(join(folder, mark)));
  return ancestorsOf(file).find(isProject) ?? (isInside(file, '.') ? resolve('.') : dirname(file));
}

function refusalOfOtherFile({ real, spellings }: Route, from: string, rules: AccessRules): string | undefined {
  const named = namedDirectories(rules);
  if (spellings.some((path) => isInHiddenFolder(path, [resolve('.'), dirname(from), ...named])))
    return 'it is in a hidden folder, and is not named as a shader is';
  if (packageOf(real) || [projectOf(from), ...named].some((place) => isInside(real, place))) return undefined;
  return 'it is outside the project and the include directories, and is not named as a shader is';
}

/**
 * Why a file may not be read, if it may not. `reader` is the real path of the shader that asks for it. Without one,
 * the user has named the file, and only where its links lead is in question.
 */
export function refusalOf(route: Route, reader: string | undefined, rules: AccessRules): string | undefined {
  const { real, spellings, links } = route;
  const [given] = spellings;
  // A link speaks for the package that holds it. Those between packages are the package manager's.
  const speakers = [reader ?? [], links.filter((link) => packageOf(join(link, '_')) !== link)].flat();
  for (const root of speakers.flatMap((speaker) => packageOf(speaker) ?? []))
    if (!packageReaches(root, real, rules))
      return `the package '${basename(root)}' may read only itself and the packages that it depends on`;

  const isChosen = (path: string): boolean => !reader && isSourceName(path) && basename(path) === basename(given);
  if (spellings.some((path) => isHidden(path) && !isChosen(path))) return 'it is a hidden file, or a link to one';
  const refusal = rules.hostRefusal?.(route);
  // /dev/stdin and its like are links that the user's shell has made.
  const isAsNamed = !reader && (links.length === 0 || ['/dev', '/dev/fd'].includes(dirname(given)));
  if (refusal || isSourceName(real) || isAsNamed) return refusal;
  return refusalOfOtherFile(route, reader ?? join(realPathOf(dirname(given)), basename(given)), rules);
}
