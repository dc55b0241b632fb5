import type { SpirvVersion } from './options';
import type { Capability } from './spec';

/** Some features allow what no capability stands for. */
export interface Needs {
  readonly capabilities: Set<Capability>;
  readonly features: Set<string>;
  version: SpirvVersion;
}
