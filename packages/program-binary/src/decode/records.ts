/** Qualifiers, stage layouts and languages are stored by name, and each value is held to what it can be. */
import { lazy } from '@tepui/base';
import { builtinLibrary } from '@tepui/builtins';
import { NO_QUALIFIERS, type Qualifiers, type ResourceLimits, type StageLayout } from '@tepui/glsl-ir';
import type { Language, Stage } from '@tepui/glsl-parser';
import { APIS, supportedExtensions } from '@tepui/glsl-parser';
import { invalid } from '../bytes/bad-binary';
import type { Decoder } from './decoder';

type Rule = (value: unknown) => boolean;

const flag: Rule = (value) => typeof value === 'boolean';
const between =
  (least: number, most: number): Rule =>
  (value) =>
    typeof value === 'number' && value >= least && value <= most;
const natural = between(0, 2 ** 32 - 1);
const positive = between(1, 2 ** 32 - 1);
const optional = between(-1, 2 ** 32 - 1);
const matching =
  (pattern: RegExp): Rule =>
  (value) =>
    typeof value === 'string' && pattern.test(value);
const listOf =
  (rule: Rule, length?: number): Rule =>
  (value) =>
    Array.isArray(value) && value.every(rule) && value.length === (length ?? value.length);

const QUALIFIER_RULES: Readonly<Record<keyof Qualifiers, Rule>> = {
  interpolation: matching(/^(smooth|flat|noperspective|pervertex(EXT|NV))$/),
  sampling: matching(/^(centroid|sample)$/),
  patch: flag,
  perPrimitive: flag,
  fetches: flag,
  noncoherent: flag,
  invariant: flag,
  precise: flag,
  coherent: flag,
  devicecoherent: flag,
  queuefamilycoherent: flag,
  workgroupcoherent: flag,
  subgroupcoherent: flag,
  shadercallcoherent: flag,
  nonprivate: flag,
  volatile: flag,
  restrict: flag,
  readonly: flag,
  writeonly: flag,
  location: natural,
  component: between(0, 3),
  index: between(0, 1),
  set: natural,
  binding: natural,
  offset: natural,
  align: positive,
  xfbBuffer: natural,
  xfbOffset: natural,
  stream: natural,
  constantId: natural,
  inputAttachmentIndex: natural,
  packing: matching(/^(packed|std140|std430|scalar)$/),
  rowMajor: flag,
  pushConstant: flag,
  bindless: flag,
  shaderRecord: flag,
  format: matching(/^((r|rg|rgba)(32(f|u?i)|16(f|u?i|_snorm)?|8(u?i|_snorm)?)|r11f_g11f_b10f|rgb10_a2(ui)?|r64u?i)$/),
};

const LAYOUT_RULES: Readonly<Record<keyof StageLayout, Rule>> = {
  inputPrimitive: matching(/^(points|(lines|triangles)(_adjacency)?|quads|isolines)$/),
  outputPrimitive: matching(/^(points|lines|triangles|line_strip|triangle_strip)$/),
  verticesOut: natural,
  primitivesOut: positive,
  invocations: positive,
  spacing: matching(/^(equal|fractional_even|fractional_odd)_spacing$/),
  winding: matching(/^c?cw$/),
  pointMode: flag,
  earlyFragmentTests: flag,
  postDepthCoverage: flag,
  interlock: matching(/^(pixel|sample)_interlock_(un)?ordered$/),
  originUpperLeft: flag,
  pixelCenterInteger: flag,
  depth: matching(/^depth_(any|greater|less|unchanged)$/),
  workgroupSize: listOf(positive, 3),
  workgroupSizeIds: listOf(optional, 3),
  numViews: positive,
  samplerAccess: matching(/^(bindless|bound)_sampler$/),
  imageAccess: matching(/^(bindless|bound)_image$/),
  primitiveCulling: flag,
  xfbStrides: listOf(optional),
  blendEquations: listOf(matching(/^\w+$/)),
  subgroupUniformControlFlow: flag,
  maximalReconvergence: flag,
  terminatesInvocation: flag,
  derivativeGroup: matching(/^(quads|linear)$/),
  quadDerivatives: flag,
  fullQuads: flag,
  vulkanMemoryModel: flag,
  invariantAll: flag,
};

function readRecord(reader: Decoder, rules: Readonly<Record<string, Rule>>, what: string): object {
  const entries = reader.record();
  for (const [name, value] of entries)
    if (!Object.hasOwn(rules, name) || !rules[name](value))
      invalid(`the ${what} '${name}' is unknown or has a bad value`);
  return Object.fromEntries(entries);
}

export function readQualifiers(reader: Decoder): Qualifiers {
  const reference = reader.uint();
  if (reference > 0) return reader.pick(reader.qualifiers, reference - 1, 'set of qualifiers');
  const qualifiers = { ...NO_QUALIFIERS, ...readRecord(reader, QUALIFIER_RULES, 'qualifier') };
  reader.qualifiers.push(qualifiers);
  return qualifiers;
}

export function readLayout(reader: Decoder): StageLayout {
  return readRecord(reader, LAYOUT_RULES, 'layout');
}

/** From those that differ from the language's defaults. */
export function limitsFrom(entries: readonly [string, unknown][], language: Language): ResourceLimits {
  const defaults = builtinLibrary.resourceLimits(language);
  const changed = entries.map(([name, value]) => {
    const integer = between(-(2 ** 31), 2 ** 31 - 1);
    const rule = Array.isArray(Reflect.get(defaults, name)) ? listOf(integer, 3) : integer;
    return rule(value) ? [name, value] : invalid(`the limit '${name}' has a bad value`);
  });
  return changed.length > 0 ? { ...defaults, ...Object.fromEntries(changed) } : defaults;
}

const ES_VERSIONS = [100, 300, 310, 320];
const DESKTOP_VERSIONS = [110, 120, 130, 140, 150, 330, 400, 410, 420, 430, 440, 450, 460];

const extensionNames = lazy(() => new Set(APIS.flatMap((api) => supportedExtensions(api))));

export function readLanguage(reader: Decoder, stage: Stage): Language {
  const apiName = reader.name();
  const api = APIS.find((known) => known === apiName) ?? invalid(`there is no API '${apiName}'`);
  const version = reader.uint();
  const es = reader.flag();
  const compatibility = reader.flag();
  if (!(es ? ES_VERSIONS : DESKTOP_VERSIONS).includes(version)) invalid(`there is no GLSL version ${version}`);
  if (compatibility && api === 'vulkan') invalid('Vulkan has no compatibility profile');
  const extensions = new Map<string, 'enable' | 'warn'>();
  for (const [name, behavior] of reader.record()) {
    if (!extensionNames().has(name)) invalid(`there is no extension '${name}'`);
    if (behavior !== 'enable' && behavior !== 'warn') invalid(`extension '${name}' has a bad behaviour`);
    extensions.set(name, behavior);
  }
  return { api, stage, version, es, compatibility, extensions };
}
