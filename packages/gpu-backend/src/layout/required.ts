import type { AssumedState, Layout } from './layout';

export function requireFeature(layout: Layout, name: string): void {
  if (!layout.requiredFeatures.includes(name)) layout.requiredFeatures.push(name);
}

export function assumeState(layout: Layout, state: AssumedState): void {
  layout.assumedState = { ...layout.assumedState, ...state };
}
