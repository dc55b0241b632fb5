import type { Values } from '../../dialect';
import { pixi } from '../../dialects/pixi';
import { expandIn } from '../../expand';
import { keyOfFilter } from '../pixi/request';
import type { FinalShader } from '../precompiled/store';

/** What `GlProgram` is given. */
export interface AuthoredFilter {
  readonly vertex: string;
  readonly fragment: string;
  /** The others, such as `preferredFragmentPrecision`. */
  readonly options?: Values;
}

/** What PixiJS will make of a filter. */
export function predictFilter(filter: AuthoredFilter): FinalShader[] {
  const shaders = (['vertex', 'fragment'] as const).map((stage) => ({ stage, source: filter[stage] }));
  const choice = { name: 'pixi', options: { ...filter.options, ...pixi.optionsOf?.(shaders) } } as const;
  const [vertex, fragment] = shaders.map((shader) => expandIn(pixi, shader, choice, {}));
  if (!vertex.ok || !fragment.ok) return [];
  const request = { adapter: 'pixi', vertex: vertex.source, fragment: fragment.source, overridden: [] } as const;
  return [{ key: keyOfFilter(request), request }];
}
