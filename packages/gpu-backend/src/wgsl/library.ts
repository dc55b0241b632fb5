/** The passes that a library needs before and after those of any stage. */

import { interfaceName } from '@tepui/linker';
import { lowerLibraryStart, mainOf, type NirShader, type NirVariable } from '@tepui/nir';
import type { GpuContext } from '../legalize/context';
import { openLibrary, type Prototype } from '../library/open-library';
import { type Module, refuse } from './module';

/** The WGSL type of a separate texture or sampler depends on whether it compares, which only its binding says. */
function canPass(thing: Pick<NirVariable, 'type'>): boolean {
  return !thing.type.hasOpaque || thing.type.kind === 'sampler';
}

export function openWgslLibrary(shader: NirShader, context: GpuContext): Prototype[] {
  const prototypes = openLibrary(shader, context.options, canPass);
  for (const { function: fn, signature } of shader.exports ?? []) {
    const param = fn.params.find((candidate) => !canPass(candidate));
    const message = `'${signature}' cannot be exported to WGSL, which has no parameter like a '${param?.type.name}'`;
    if (param) refuse(context, 'unsupported-export', message, fn.pos);
  }
  const input = shader.globals.find(({ mode }) => mode === 'in');
  if (input)
    refuse(
      context,
      'unsupported-export',
      `a WGSL library cannot interpolate '${interfaceName(input)}' again`,
      input.pos,
    );
  return prototypes;
}

export function closeWgslLibrary({ shader, context, attributes, hasPrecise }: Module): void {
  if (attributes.size > 0) {
    const what = hasPrecise ? "'precise' arithmetic" : 'this code';
    const message = `in WGSL ${what} needs ${[...attributes.values()][0]}, which only an entry point has`;
    refuse(context, 'unsupported-export', message, mainOf(shader).pos);
  }
  lowerLibraryStart(shader);
  context.layout.entryPoints = {};
}
