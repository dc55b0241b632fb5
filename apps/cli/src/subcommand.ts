import type { Option } from 'commander';
import type { Flags } from './flags';
import type { Status } from './status';

export type Loader = () => Promise<{ run: (inputs: string[], flags: Flags) => Promise<Status> }>;

export interface Subcommand {
  usage: string;
  description: string;
  options: Option[];
  examples: string[];
  /** Its code is loaded only when it runs. A script that only lists it has none. */
  load: Loader | undefined;
}
