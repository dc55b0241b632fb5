import { compileFile } from '@tepui/shader-build/program/link-files';
import type { CheckTask, Work } from './job';
import { programOf } from './program-of';

export function checkWork({ link }: CheckTask): Work {
  return async (job, context): Promise<void> => {
    const { input, settings } = job;
    if (input.format === 'hosted') {
      const { checkHosted } = await import('@tepui/shader-build/hosts/check/check-hosted');
      const result = checkHosted(input.program, { settings, include: context.include, link });
      context.noteHosted(result);
      context.passes(result);
    } else if (input.format === 'glsl' && !link) {
      for (const file of input.files) context.passes(compileFile(file, settings, context.include));
    } else context.passes(await programOf(job, context.include));
  };
}
