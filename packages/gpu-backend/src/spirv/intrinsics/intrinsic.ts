import type { Intrinsic, NirShader } from '@tepui/nir';
import type { Needs } from '../needs';

/** How SPIR-V does one function of an extension. `M` is the `Module`, which holds these. */
export interface IntrinsicWriter<M> {
  /** Adds the capabilities and features that the call needs, and raises the version. It runs before the optimiser. */
  addNeeds?(needs: Needs, call: Intrinsic, shader: NirShader): void;
  /** Gives the result's id, or 0 if there is no result. */
  write(m: M, call: Intrinsic): number;
}

/** By the `operation` of their signatures. */
export type IntrinsicWriters<M> = Readonly<Record<string, IntrinsicWriter<M>>>;
