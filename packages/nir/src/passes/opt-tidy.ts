import type { NirShader } from '../ir/nir';
import { numberValues } from './opt-cse';
import { removeDeadCode } from './opt-dead-code';
import { simplifier } from './opt-simplify';
import type { Progress } from './progress';

/** Real shaders settle in two. This bounds the time for those built not to. */
const MOST_TURNS = 8;

/** `optSimplify`, `optCse` and `optDeadCode`, until they have nothing left to do. */
export function optTidy(shader: NirShader, inexact: boolean | undefined): boolean {
  const progress: Progress = { changed: false, unsettled: new Set(shader.functions) };
  const simplify = simplifier(inexact);
  for (let turn = 0; turn < MOST_TURNS && progress.unsettled.size > 0; turn++) {
    const functions = shader.functions.filter((fn) => progress.unsettled.has(fn));
    progress.unsettled.clear();
    numberValues(shader, functions, progress, simplify);
    removeDeadCode(shader, progress);
  }
  return progress.changed;
}
