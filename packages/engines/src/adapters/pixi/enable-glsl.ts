import { Filter, FilterSystem, type GlProgram, RendererType, VERSION } from 'pixi.js';
import { RecentCache } from '../recent-cache';
import type { Translation } from '../translation';
import { looseGroupsIn, resourcesOf } from './filter-resources';
import { withLastVertexFirst } from './last-vertex-first';
import { type FilterCode, type FilterRequest, SHARED_UNIFORMS } from './request';
import { StandIn } from './stand-in';

/** The compiler, or what looks among the precompiled programs. */
export type Translator = (request: FilterRequest) => Translation<FilterCode>;

const TESTED = '8.23';

/** A filter that fails draws nothing, as on WebGL, but its pass must still clear the target. */
const DRAWS_NOTHING: FilterCode = {
  name: 'nothing',
  vertex: `struct Shared { size: vec4f }
@group(0) @binding(0) var<uniform> gfu: Shared;
@vertex fn main(@location(0) aPosition: vec2f) -> @builtin(position) vec4f { return vec4f(2, 2, 2, 1); }`,
  fragment: '@fragment fn main() -> @location(0) vec4f { return vec4f(); }',
  layout: { buffers: [], textures: [], samplers: [] },
};

const translations = /* @__PURE__ */ new RecentCache<Translation<FilterCode>>();
const standIns = /* @__PURE__ */ new WeakMap<Filter, { of: GlProgram; standIn: StandIn }>();
let isInstalled = false;

function codeFor(request: FilterRequest, translate: Translator): FilterCode {
  const { code } = translations.get(JSON.stringify([request.vertex, request.fragment, request.overridden]), () => {
    const translation = translate(request);
    if (translation.report) console[translation.code ? 'warn' : 'error'](translation.report);
    return translation;
  });
  return code ?? DRAWS_NOTHING;
}

function standInFor(filter: Filter, translate: Translator): StandIn {
  const known = standIns.get(filter);
  if (known?.of === filter.glProgram) return known.standIn;
  if (known) known.standIn.destroy();
  else filter.once('destroy', () => standIns.get(filter)?.standIn.destroy());
  const uniforms = looseGroupsIn(resourcesOf(filter)).flatMap((group) => Object.keys(group.uniformStructures));
  const { vertex = '', fragment = '', _cacheKey: cacheKey } = filter.glProgram;
  const overridden = uniforms.filter((name) => Object.hasOwn(SHARED_UNIFORMS, name));
  const standIn = new StandIn(codeFor({ adapter: 'pixi', vertex, fragment, overridden, cacheKey }, translate));
  standIns.set(filter, { of: filter.glProgram, standIn });
  filter.gpuProgram = standIn.gpuProgram;
  return standIn;
}

function needsStandIn(filter: Filter): boolean {
  return standIns.has(filter) || (Boolean(filter.glProgram) && !filter.gpuProgram);
}

/** Every pass of every filter goes through `applyFilter`, also those of the filters that another holds privately. */
function install(translate: Translator): void {
  const { applyFilter } = FilterSystem.prototype;
  FilterSystem.prototype.applyFilter = function (filter, input, output, clear): void {
    const isReplaced = this.renderer.type === RendererType.WEBGPU && filter.enabled && needsStandIn(filter);
    const standIn = isReplaced ? standInFor(filter, translate) : undefined;
    const pass = { system: this, input, output };
    const apply = (): void => applyFilter.call(this, standIn?.prepare(filter, pass) ?? filter, input, output, clear);
    if (standIn?.needsGlOrder(pass)) withLastVertexFirst(this.renderer, apply);
    else apply();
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

export function enableWith<Given extends Filter>(translate: Translator, filter: Given): Given {
  if (!(filter instanceof Filter))
    throw new TypeError("enableGlsl takes a Filter, from the same copy of 'pixi.js' that it imports");
  checkHooks(filter);
  if (!isInstalled) install(translate);
  if (needsStandIn(filter)) standInFor(filter, translate);
  // Without this, the renderer skips it. One that has no program at all only applies others.
  return Object.assign(filter, { compatibleRenderers: filter.compatibleRenderers | RendererType.WEBGPU });
}
