/** What hosts agree on, and where they differ: which way is up, and what a name stands for. */
import type { DialectName } from '@tepui/engines';

export interface Conventions {
  /** Positions run from 0 to 1, from the top left corner, and not from -1 to 1. */
  hasScreenPositions: boolean;
  /** A texture's top row is at t = 0. */
  isTextureTopFirst: boolean;
  /** The target's first row is its top one. */
  isTargetTopFirst: boolean;
  wrap: 'repeat' | 'clamp';
}

const GL: Conventions = { hasScreenPositions: false, isTextureTopFirst: false, isTargetTopFirst: false, wrap: 'clamp' };
const VULKAN: Conventions = { ...GL, isTextureTopFirst: true, isTargetTopFirst: true };
const SCREEN: Conventions = { ...GL, hasScreenPositions: true, isTextureTopFirst: true };

const HOSTS: Partial<Record<DialectName, Conventions>> = {
  pixi: SCREEN,
  p5: SCREEN,
  shadertoy: { ...GL, wrap: 'repeat' },
};

export function conventionsOf(dialect: DialectName | undefined, isVulkan: boolean): Conventions {
  return isVulkan ? VULKAN : (HOSTS[dialect ?? 'none'] ?? GL);
}

/** What `u_time`, `uTime`, `iTime`, `TIME` and `Frame.time` have in common. */
export function plainName(name: string): string {
  return name
    .replace(/^.*\./, '')
    .replace(/^(?:gl|in|[uiav])(?:_|(?=[A-Z]))/, '')
    .replaceAll('_', '')
    .toLowerCase();
}

/** Each row has plain names, parted by spaces. */
export function byPlainName<Item>(rows: readonly (readonly [names: string, item: Item])[]): Map<string, Item> {
  return new Map(rows.flatMap(([names, item]) => names.split(' ').map((name) => [name, item] as const)));
}
