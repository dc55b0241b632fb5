/** Runs a PixiJS filter that has only GLSL on the WebGPU renderer. */
import type { Filter } from 'pixi.js';
import { enableWith } from './enable-glsl';
import { translateFilter } from './translate-filter';

/**
 * Gives a filter that has only GLSL its WebGPU program, and returns the filter. The filters that it applies in turn get
 * theirs as they are drawn. If the GLSL has errors, they go to the console and the filter draws nothing.
 */
export function enableGlsl<Given extends Filter>(filter: Given): Given {
  return enableWith(translateFilter, filter);
}
