/** The storage that ray tracing, task and mesh stages share with the stages that they start. */

import type { ast, Stage } from '@tepui/glsl-parser';
import type { BuiltinSignature, Variable } from './ir';

export interface PayloadInfo {
  readonly stages: readonly Stage[];
  /** One of those in which it cannot be used. glslang lets it be declared there, as a shared header may do. */
  readonly idleIn?: Stage;
  /** Where it can be written, if not in all of those. */
  readonly writtenIn?: Stage;
  /** The built-in function that picks one by its `location`. Without one, it has no layout. */
  readonly sentBy?: string;
  /** A stage can use several. */
  readonly isOutgoing?: true;
}

export const PAYLOADS: Readonly<Record<ast.PayloadKeyword, PayloadInfo>> = {
  rayPayloadEXT: {
    stages: ['ray-generation', 'any-hit', 'closest-hit', 'miss'],
    idleIn: 'any-hit',
    sentBy: 'traceRayEXT',
    isOutgoing: true,
  },
  rayPayloadInEXT: { stages: ['any-hit', 'closest-hit', 'miss'], sentBy: 'traceRayEXT' },
  hitAttributeEXT: { stages: ['intersection', 'any-hit', 'closest-hit'], writtenIn: 'intersection' },
  callableDataEXT: {
    stages: ['ray-generation', 'closest-hit', 'miss', 'callable'],
    sentBy: 'executeCallableEXT',
    isOutgoing: true,
  },
  callableDataInEXT: { stages: ['callable'], sentBy: 'executeCallableEXT' },
  taskPayloadSharedEXT: { stages: ['task', 'mesh'], writtenIn: 'task' },
};

/** Apart from their table, which only the family needs. */
const PAYLOAD_KEYWORDS: ReadonlySet<string | undefined> = /* @__PURE__ */ new Set<ast.PayloadKeyword>([
  'rayPayloadEXT',
  'rayPayloadInEXT',
  'hitAttributeEXT',
  'callableDataEXT',
  'callableDataInEXT',
  'taskPayloadSharedEXT',
]);

/** For a keyword, or the mode of a variable. */
export function isPayload(word: string | undefined): word is ast.PayloadKeyword {
  return PAYLOAD_KEYWORDS.has(word);
}

/** Memory that all the invocations of a workgroup see. */
export function isWorkgroupMemory(mode: Variable['mode'] | undefined): boolean {
  return mode === 'shared' || mode === 'taskPayloadSharedEXT';
}

/** The variable that a call of `traceRayEXT` or `executeCallableEXT` names by its last argument. */
export function findPayload<V extends Pick<Variable, 'mode' | 'qualifiers'>>(
  globals: readonly V[],
  { operation }: Pick<BuiltinSignature, 'operation'>,
  location: number,
): V | undefined {
  return globals.find(
    ({ mode, qualifiers }) =>
      location >= 0 && qualifiers.location === location && isPayload(mode) && PAYLOADS[mode].sentBy === operation,
  );
}
