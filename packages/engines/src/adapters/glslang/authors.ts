/** `compileGLSL` is given only rewritten text, so the engines' hooks leave here what the author wrote. */
import type { Origin } from '@tepui/base';
import type { Stage } from '@tepui/compiler';
import { pathOf } from './request';

export interface Authored {
  readonly stage: Stage;
  /** How the rewritten text ends. */
  readonly ending: string;
  readonly source: string;
  readonly chunks?: ReadonlyMap<string, string>;
}

const pending = /* @__PURE__ */ new Set<readonly Authored[]>();

/** Call the result when the engine has compiled them. */
export function announce(stages: readonly Authored[]): () => void {
  pending.add(stages);
  return () => void pending.delete(stages);
}

export function authoredTextsOf(source: string, stage: Stage): Origin[] {
  const found = [...pending].flat().findLast((each) => each.stage === stage && source.endsWith(each.ending));
  if (!found) return [];
  const chunks = Array.from(found.chunks ?? [], ([name, text]) => ({ path: `<${name}>`, source: text }));
  return [{ path: pathOf({ source, stage }), source: found.source }, ...chunks];
}
