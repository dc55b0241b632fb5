import { isInside, type Route, realPathOf } from '@tepui/shader-build/files/links';
import { packageOf } from '@tepui/shader-build/files/packages';
import { withSlashes } from '@tepui/shader-build/files/read';
import { isSourceName } from '@tepui/shader-build/files/stage';
import picomatch from 'picomatch';
import type { Environment, ResolvedConfig } from 'vite';
import type { Host } from './importer';

const DENIED = "Vite's 'server.fs.deny' forbids it";
const NOT_ALLOWED = "it is outside Vite's 'server.fs.allow'";

export class ViteAccess {
  private readonly isDenied: (path: string) => boolean;
  private readonly allowed: string[];

  /** `hasOwnAllowList` tells a list that the user wrote from Vite's guess at the workspace. */
  constructor(
    private readonly config: ResolvedConfig,
    private readonly hasOwnAllowList: boolean,
  ) {
    const { deny, allow } = config.server.fs;
    const patterns = deny.map((pattern) => (pattern.includes('/') ? pattern : `**/${pattern}`));
    this.isDenied = picomatch(patterns, { nocase: true, dot: true });
    this.allowed = allow.map(realPathOf);
  }

  private refusal({ real, spellings }: Route, isExempt: boolean): string | undefined {
    if (!this.config.server.fs.strict) return undefined;
    if (spellings.some((path) => this.isDenied(withSlashes(path)))) return DENIED;
    return isExempt || this.allowed.some((directory) => isInside(real, directory)) ? undefined : NOT_ALLOWED;
  }

  /** Vite serves a module from outside its list if another imports it, and an include is a shader's import. */
  readonly refusesReached = (route: Route): string | undefined =>
    this.refusal(route, isSourceName(route.real) && (!this.hasOwnAllowList || packageOf(route.real) !== undefined));

  /** The rules for one import. A browser can ask for any path and any query, but a build has only its code's. */
  async hostFor(path: string, environment: Environment | undefined): Promise<Host> {
    const { refusesReached } = this;
    const isFromBrowser = environment?.mode === 'dev' && environment.config.consumer === 'client';
    const isImported =
      !isFromBrowser || (await import('vite')).isFileLoadingAllowed(environment.config, withSlashes(path));
    const refusesRequested = (route: Route): string | undefined => {
      if (isImported && withSlashes(route.spellings[0]) === withSlashes(path))
        return this.refusal(route, isSourceName(route.real));
      return isFromBrowser ? this.refusal(route, false) : refusesReached(route);
    };
    return { refusesRequested, refusesReached };
  }
}
