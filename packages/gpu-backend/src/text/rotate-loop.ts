import { BOOL } from '@tepui/glsl-ir';
import { createConst, createNirVariable } from '@tepui/nir';
import { assign, loadOf } from './build-statements';
import type { Loop, Statement } from './statement';

/** `continue` must reach the step, so the step opens each round but the first. */
export function rotateLoop(loop: Loop, step: Statement[], before: Statement[]): void {
  const started = createNirVariable('started', BOOL, 'local');
  before.push(assign(started, createConst(BOOL, [0])));
  const opening: Statement = { kind: 'if', condition: loadOf(started), whenTrue: step, whenFalse: [] };
  loop.body = [opening, assign(started, createConst(BOOL, [1])), ...loop.body];
}
