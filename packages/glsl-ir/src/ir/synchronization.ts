/** Atomic operations, and the constant arguments by which they, barriers and subgroup functions name other invocations. */

export type AtomicAction =
  | 'add'
  | 'subtract'
  | 'min'
  | 'max'
  | 'and'
  | 'or'
  | 'xor'
  | 'exchange'
  | 'compare-swap'
  | 'load'
  | 'store'
  | 'increment'
  | 'decrement';

/** Whether an atomic operation works on a buffer or shared variable, a texel or a counter, and what it does. */
export interface Atomic {
  readonly on: 'memory' | 'image' | 'counter';
  readonly action: AtomicAction;
}

/** The values of `gl_Scope*`, `gl_Semantics*` and `gl_StorageSemantics*`, which are SPIR-V's numbers too. */
export const SCOPES = {
  Device: 1,
  Workgroup: 2,
  Subgroup: 3,
  Invocation: 4,
  QueueFamily: 5,
  ShaderCallEXT: 6,
} as const;
export const SEMANTICS = {
  Relaxed: 0,
  Acquire: 0x2,
  Release: 0x4,
  AcquireRelease: 0x8,
  MakeAvailable: 0x2000,
  MakeVisible: 0x4000,
  Volatile: 0x8000,
} as const;
export const STORAGE_SEMANTICS = { None: 0, Buffer: 0x40, Shared: 0x100, Image: 0x800, Output: 0x1000 } as const;

/** A `lane` is an index into a subgroup or a quad, which only Vulkan lets vary. The others are always constants. */
export type GroupDemand = 'execution-scope' | 'scope' | 'storage' | 'semantics' | 'cluster-size' | 'lane';

const isMadeOf = (value: number, bits: Readonly<Record<string, number>>): boolean =>
  Object.values(bits).reduce((left, bit) => left & ~bit, value) === 0;

const hasSeveralBits = (value: number): boolean => (value & (value - 1)) !== 0;

/** The one of acquire, release and both that some semantics ask for, or 0. */
export function orderOf(semantics: number): number {
  return semantics & (SEMANTICS.Acquire | SEMANTICS.Release | SEMANTICS.AcquireRelease);
}

function findSemanticsFault(semantics: number): string | undefined {
  const order = orderOf(semantics);
  if (!isMadeOf(semantics, SEMANTICS)) return "must be made of 'gl_Semantics*' values";
  if (hasSeveralBits(order)) return 'can have only one of acquire, release and acquire-release';
  if (semantics & SEMANTICS.MakeAvailable && !(order & ~SEMANTICS.Acquire))
    return "must release, since it has 'gl_SemanticsMakeAvailable'";
  if (semantics & SEMANTICS.MakeVisible && !(order & ~SEMANTICS.Release))
    return "must acquire, since it has 'gl_SemanticsMakeVisible'";
  return undefined;
}

/** What is wrong with one argument by itself, in words that follow its name. */
export function findGroupArgumentFault(demand: GroupDemand, value: number): string | undefined {
  switch (demand) {
    case 'execution-scope':
    case 'scope':
      return Object.values<number>(SCOPES).includes(value) ? undefined : "must be one of the 'gl_Scope*' values";
    case 'storage':
      return isMadeOf(value, STORAGE_SEMANTICS) ? undefined : "must be made of 'gl_StorageSemantics*' values";
    case 'semantics':
      return findSemanticsFault(value);
    case 'cluster-size':
      return value >= 1 && !hasSeveralBits(value) ? undefined : 'must be a power of two';
    case 'lane':
      return undefined;
  }
}

export function isGroupDemand(demand: string): demand is GroupDemand {
  return ['execution-scope', 'scope', 'storage', 'semantics', 'cluster-size', 'lane'].includes(demand);
}
