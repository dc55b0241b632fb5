import type { GpuFamilies } from '../legalize/families';
import type { IntrinsicWriters } from './intrinsics/intrinsic';

/** What SPIR-V's back end does for programs beyond ES 3.00. `M` is the `Module`, which holds them. */
export interface Families<M> extends GpuFamilies {
  readonly intrinsics?: () => IntrinsicWriters<M>;
}
