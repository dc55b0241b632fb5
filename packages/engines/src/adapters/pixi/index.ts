/** Runs a PixiJS filter that has only GLSL on the WebGPU renderer. */
import { Filter, FilterSystem, type GlProgram, RendererType, VERSION } from 'pixi.js';
import { RecentCache } from '../recent-cache';
import type { Translation } from '../translation';
import { looseGroupsIn, resourcesOf } from './filter-resources';
import { StandIn } from './stand-in';
import { type FilterCode, type GlSources, sharedAmong, translateFilter } from './translate-filter';

const TESTED = '8.23';

/** A filter that fails draws nothing, as on WebGL, but its pass must still clear the target. */
const DRAWS_NOTHING: GlSources = {
  vertex: `attribute vec2 aPosition; uniform vec4 uOutputFrame;
void main() { gl_Position = vec4(aPosition * uOutputFrame.zw, 0.0, 1.0); }`,
  fragment: 'void main() { gl_FragColor = vec4(0.0); discard; }',
};

const translations = /* @__PURE__ */ new RecentCache<Translation<FilterCode>>();
const standIns = /* @__PURE__ */ new WeakMap<Filter, { of: GlProgram; standIn: StandIn }>();
let isInstalled = false;

function translate(sources: GlSources, overridden: readonly string[]): FilterCode {
  const { code } = translations.get(JSON.stringify([sources.vertex, sources.fragment, overridden]), () => {
    const translation = translateFilter(sources, overridden);
    if (translation.report) console[translation.code ? 'warn' : 'error'](translation.report);
    return translation;
  });
  return code ?? translate(DRAWS_NOTHING, []);
}

function standInFor(filter: Filter): StandIn {
  const known = standIns.get(filter);
  if (known?.of === filter.glProgram) return known.standIn;
  if (known) known.standIn.destroy();
  else filter.once('destroy', () => standIns.get(filter)?.standIn.destroy());
  const uniforms = looseGroupsIn(resourcesOf(filter)).flatMap((group) => Object.keys(group.uniformStructures));
  const { vertex = '', fragment = '', _cacheKey } = filter.glProgram;
  const standIn = new StandIn(translate({ vertex, fragment, _cacheKey }, sharedAmong(uniforms)));
  standIns.set(filter, { of: filter.glProgram, standIn });
  filter.gpuProgram = standIn.gpuProgram;
  return standIn;
}

function needsStandIn(filter: Filter): boolean {
  return standIns.has(filter) || (Boolean(filter.glProgram) && !filter.gpuProgram);
}

/** Every pass of every filter goes through `applyFilter`, also those of the filters that another holds privately. */
function install(): void {
  const { applyFilter } = FilterSystem.prototype;
  FilterSystem.prototype.applyFilter = function (filter, input, output, clear): void {
    const isReplaced = this.renderer.type === RendererType.WEBGPU && filter.enabled && needsStandIn(filter);
    const drawn = isReplaced ? standInFor(filter).prepare(filter, { system: this, input, output }) : filter;
    applyFilter.call(this, drawn, input, output, clear);
  };
  isInstalled = true;
}

function checkHooks(filter: Filter): void {
  const hooks = {
    'FilterSystem.applyFilter': FilterSystem.prototype.applyFilter,
    'Filter.groups': filter.groups,
    'Filter.compatibleRenderers': filter.compatibleRenderers,
    'Filter._uniformBindMap': filter._uniformBindMap,
  };
  const missing = Object.entries(hooks).find(([, hook]) => hook === undefined)?.[0];
  if (missing)
    throw new Error(
      `@tepui/engines/pixi needs '${missing}', which PixiJS ${VERSION} lacks. It is tested with ${TESTED}.`,
    );
}

/**
 * Gives a filter that has only GLSL its WebGPU program, and returns the filter. The filters that it applies in turn get
 * theirs as they are drawn. If the GLSL has errors, they go to the console and the filter draws nothing.
 */
export function enableGlsl<Given extends Filter>(filter: Given): Given {
  if (!(filter instanceof Filter))
    throw new TypeError("enableGlsl takes a Filter, from the same copy of 'pixi.js' that it imports");
  checkHooks(filter);
  if (!isInstalled) install();
  if (needsStandIn(filter)) standInFor(filter);
  // Without this, the renderer skips it. One that has no program at all only applies others.
  return Object.assign(filter, { compatibleRenderers: filter.compatibleRenderers | RendererType.WEBGPU });
}
