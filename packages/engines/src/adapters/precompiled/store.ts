/** The programs that a page was given ready made. It imports no compiler. */
import type { StageRequest } from '../glslang/request';
import type { FilterRequest } from '../pixi/request';
import type { MaterialRequest } from '../three/request';
import type { Translation } from '../translation';

/** A shader as its engine would hand it to the driver, under the key that the page asks for it by. As JSON it loses nothing that its code depends on. */
export interface FinalShader {
  readonly key: string;
  readonly request: StageRequest | FilterRequest | MaterialRequest;
}

/** What `precompile` gives. It is JSON. */
export interface Precompiled {
  readonly programs: readonly unknown[];
  /** Each gives a place in `programs`, which several may share. */
  readonly keys: Readonly<Record<string, number>>;
}

export const NOT_PRECOMPILED =
  "it was not precompiled as it is drawn here. Draw it once on Vite's server with the plugin's 'precompile.recording', or import the adapter without '/precompiled'";

const programs = /* @__PURE__ */ new Map<string, unknown>();
let translateMissing: ((shader: FinalShader) => Translation<unknown>) | undefined;

/** Gives programs to the adapters that have no compiler. The plugin writes these calls. */
export function addPrecompiled(more: Precompiled): void {
  for (const [key, place] of Object.entries(more.keys)) programs.set(key, more.programs[place]);
}

export function setFallback(translate: typeof translateMissing): void {
  translateMissing = translate;
}

/** Which kind of device a page has is known only there, so a key has a program for each. */
export function slotOf({ key, request }: FinalShader): string {
  return 'featureLevel' in request ? `${key} ${request.featureLevel}` : key;
}

export function findPrecompiled<Code>(shader: FinalShader): Translation<Code> | undefined {
  const code = programs.get(slotOf(shader));
  // A key names its adapter, and so the kind of its code.
  return (code === undefined ? translateMissing?.(shader) : { code, report: '' }) as Translation<Code> | undefined;
}
