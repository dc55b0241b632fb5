import { NO_POSITION } from '@tepui/base';
import { describeCall } from '../../ir/calls';
import type { Context } from '../context';
import { error } from '../context';

/** A stage of a WebGL program is one shader, so browsers report what it lacks without waiting for the link. */
export function checkComplete(cx: Context): void {
  if (!cx.functions.some((fn) => fn.name === 'main' && fn.body))
    error(cx, 'missing-main', "a WebGL shader must define 'main'", { pos: cx.functions[0]?.pos ?? NO_POSITION });
  for (const fn of cx.code.lastCaller.keys())
    if (!fn.body)
      error(cx, 'undefined-function', `'${describeCall(fn.name, fn.parameters)}' is called but never defined`, fn);
}
