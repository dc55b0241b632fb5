import { isError } from '@tepui/base';
import { type Diagnostic, emitWgsl, type Program } from '@tepui/compiler';
import type { Subject } from '../subject';

/** Only the writer of WGSL knows all that it can lower. What it refuses with no position is shown at `main`. */
export function notInWebGpu(
  subjects: readonly Subject[],
  program: Program | undefined,
): Pick<Diagnostic, 'message' | 'location' | 'notes'>[] {
  const home = subjects.find(({ main, isOwn }) => main && isOwn(main.pos));
  const atMain = home?.main && home.shader.locator.locate(home.main.pos);
  return (program ? emitWgsl(program).diagnostics : [])
    .filter(isError)
    .map(({ message, location = atMain, notes }) => ({ message, location, notes }));
}
