import type { Context } from '../context';

/** Where the code being checked stands, if that is not a place that every invocation passes exactly once. */
export function whyNotAlwaysReached(cx: Context): string | undefined {
  if (cx.currentFunction?.name !== 'main') return "outside 'main'";
  if (cx.code.controlDepth > 0) return 'inside control flow';
  return cx.code.sawReturn ? "after a 'return'" : undefined;
}
