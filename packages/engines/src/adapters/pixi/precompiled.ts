import type { Filter } from 'pixi.js';
import { findPrecompiled, NOT_PRECOMPILED } from '../precompiled/store';
import { refusal } from '../translation';
import { enableWith, type Translator } from './enable-glsl';
import { keyOfFilter, subjectOf } from './request';

const lookUp: Translator = (request) =>
  findPrecompiled({ key: keyOfFilter(request), request }) ?? refusal(subjectOf(request), NOT_PRECOMPILED);

/** As that of `@tepui/engines/pixi`, with no compiler: it serves the filters that were compiled at build time. */
export function enableGlsl<Given extends Filter>(filter: Given): Given {
  return enableWith(lookUp, filter);
}
