import type { Layout } from './layout';

export function requireFeature(layout: Layout, name: string): void {
  if (!layout.requiredFeatures.includes(name)) layout.requiredFeatures.push(name);
}
