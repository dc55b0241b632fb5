import { refuseInterface } from '../../layout/host-entries';
import type { GpuContext } from '../../legalize/context';
import type { WgslOptions } from '../options';

/** `main` will not do where it shares a module with another stage, or with the host's own entry point. */
export function nameEntryPoints({ program, layout: { entryPoints } }: GpuContext, options: WgslOptions): void {
  const { singleModule, stageFunctions, prefix = '' } = options;
  if (!singleModule && !stageFunctions) return;
  for (const { stage } of program.shaders)
    entryPoints[stage] = options.entryPoints?.[stage] ?? `${stageFunctions ? prefix : ''}${stage}Main`;
  if (singleModule && entryPoints.vertex && entryPoints.vertex === entryPoints.fragment)
    refuseInterface(`one module cannot have two entry points named '${entryPoints.vertex}'`);
}
