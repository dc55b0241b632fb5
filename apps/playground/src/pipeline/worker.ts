/** All that the page asks of Tepui. Only the compiler is loaded at first. */
import { expose } from 'comlink';
import { build } from './build';
import { libraryOf } from './library';
import type * as onCpu from './on-cpu';
import type * as service from './service';

/** A function of a module that is loaded on its first call. */
function later<Module, Args extends unknown[], Answer>(
  load: () => Promise<Module>,
  pick: (module: Module) => (...args: Args) => Answer,
): (...args: Args) => Promise<Answer> {
  return async (...args) => pick(await load())(...args);
}

const loadCpu = (): Promise<typeof onCpu> => import('./on-cpu');
const loadService = (): Promise<typeof service> => import('./service');

const calls = {
  build,
  libraryOf,
  probePixel: later(loadCpu, (module) => module.probePixel),
  drawBothPrecisions: later(loadCpu, (module) => module.drawBothPrecisions),
  lints: later(loadService, (module) => module.lints),
  completions: later(loadService, (module) => module.completions),
  hover: later(loadService, (module) => module.hover),
  format: later(loadService, (module) => module.format),
};

export type Calls = typeof calls;

expose(calls);
