import type { NirFunction } from '../ir/nir';

/** What passes that take turns tell one another, so that none walks code only to learn that it is done. */
export interface Progress {
  changed: boolean;
  /** Those in which a change may have left more to simplify or remove. */
  readonly unsettled: Set<NirFunction>;
}
