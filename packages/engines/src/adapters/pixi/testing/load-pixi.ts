import { vi } from 'vitest';

// PixiJS asks for the browser's name as it loads, and later asks a canvas for the greatest precision.
vi.stubGlobal('navigator', { userAgent: '' });
export const pixi = await import('pixi.js');
vi.unstubAllGlobals();
pixi.DOMAdapter.set({ ...pixi.DOMAdapter.get(), createCanvas: () => ({ getContext: () => null }) });
