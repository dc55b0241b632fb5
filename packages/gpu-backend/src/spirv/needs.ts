import type { SpirvVersion } from './options';
import type { Capability, SpirvExtension } from './spec';

/** Some features allow what no capability stands for. */
export interface Needs {
  readonly capabilities: Set<Capability>;
  readonly features: Set<string>;
  /** Those that no capability brings. */
  readonly extensions: Set<SpirvExtension>;
  version: SpirvVersion;
}
