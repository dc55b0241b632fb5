/** Where hosts differ: which way is up, and how a texture wraps. */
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
