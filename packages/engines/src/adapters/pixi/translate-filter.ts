/** From the GLSL that PixiJS would give WebGL to WGSL that its WebGPU renderer can bind. It imports no engine. */
import { concatText, type MappedText, mappedFile } from '@tepui/base';
import { compile, emitWgsl, type Layout, link, type Result, type Shader } from '@tepui/compiler/webgl';
import { relocateCompiled } from '../../relocate-result';
import { findUnmetCondition } from '../layout-conditions';
import { refusal, type Translation, withWarnings } from '../translation';

/** A `GlProgram`. One from `GlProgram.from` has its author's two texts in its key. */
export interface GlSources {
  readonly vertex: string;
  readonly fragment: string;
  readonly _cacheKey?: string;
}

export interface FilterCode {
  readonly name: string;
  readonly vertex: string;
  readonly fragment: string;
  readonly layout: Layout;
}

/** PixiJS binds group 0 itself. All that the filter brings goes in this one. */
export const OWN_GROUP = 1;

/**
 * The start of the buffer that PixiJS fills for every filter. `uOutputTexture` follows, but on WebGPU it says that every
 * target is a canvas, so the adapter gives WebGL's value instead.
 */
const SHARED_BUFFER = 'gfu';
const SHARED_UNIFORMS = { uInputSize: 0, uInputPixel: 16, uInputClamp: 32, uOutputFrame: 48, uGlobalFrame: 64 };

/** What `GlProgram` puts before a source, in order: a version, a name, macros for ES 1.00 and perhaps a precision. */
const HEAD = /^(#version 300 es\n)?(#define SHADER_NAME .*\n)?(\n\n {8}#ifdef GL_ES \/\/[\s\S]*?#endif\n {8})?/;
const DEFAULT_PRECISION = { vertex: 'precision highp float;\n', fragment: 'precision mediump float;\n' };

type FilterStage = keyof typeof DEFAULT_PRECISION;

function nameOf({ fragment }: GlSources): string {
  return /^#define SHADER_NAME (\S+)-fragment(?:-\d+)?$/m.exec(fragment)?.[1] ?? 'filter';
}

/** PixiJS adds a precision unless the source starts with one. Without the key, one like its own is taken for its own. */
function addedPrecision(rest: string, stage: FilterStage, key: string | undefined): string {
  const line = /^precision \w+ float;\n(?!precision)/.exec(rest)?.[0] ?? '';
  if (key === undefined) return line === DEFAULT_PRECISION[stage] ? line : '';
  return (stage === 'vertex' ? key.startsWith(line) : key.includes(`:${line}`)) ? '' : line;
}

/** The same text, in which lines count from the author's first. */
function withAuthorsLines(sources: GlSources, stage: FilterStage, path: string): MappedText {
  const text = sources[stage];
  let start = HEAD.exec(text)?.[0].length ?? 0;
  start += addedPrecision(text.slice(start), stage, sources._cacheKey).length;
  return concatText([mappedFile('<PixiJS>', text.slice(0, start)), mappedFile(path, text.slice(start))]);
}

function compileStage(sources: GlSources, stage: FilterStage): Result<{ shader: Shader }> {
  const path = `<${nameOf(sources)} ${stage} shader>`;
  const whole = withAuthorsLines(sources, stage, path);
  const options = { stage, path, api: 'webgl2' } as const;
  const expansion = { source: whole.text, options, texts: (): MappedText => whole };
  return relocateCompiled(compile(whole.text, options), expansion);
}

function findObstacle(layout: Layout): string | undefined {
  const attribute = layout.attributes.find(({ name }) => name !== 'aPosition');
  if (attribute) return `it reads the attribute '${attribute.name}', and a filter has only 'aPosition'`;
  if (layout.writesDepth) return "it writes 'gl_FragDepth', and a filter's target has no depth";
  const compared = layout.textures.find(({ sampleType }) => sampleType === 'depth');
  return compared ? `'${compared.name}' is a shadow sampler` : findUnmetCondition(layout);
}

/** `ownUniforms` are those that the filter sets, which it may do for one of PixiJS's too. */
export function translateFilter(sources: GlSources, ownUniforms: readonly string[] = []): Translation<FilterCode> {
  const name = nameOf(sources);
  const subject = `The filter '${name}'`;
  const [vertex, fragment] = [compileStage(sources, 'vertex'), compileStage(sources, 'fragment')];
  if (!vertex.ok || !fragment.ok) return refusal(subject, [...vertex.diagnostics, ...fragment.diagnostics]);
  const linked = link([vertex.shader, fragment.shader]);
  if (!linked.ok) return refusal(subject, linked.diagnostics);

  const isShared = (uniform: string): boolean =>
    !ownUniforms.includes(uniform) &&
    linked.program.reflection.uniforms.some((each) => each.name === uniform && each.type === 'vec4');
  const uniforms = Object.fromEntries(Object.entries(SHARED_UNIFORMS).filter(([uniform]) => isShared(uniform)));
  const emitted = emitWgsl(linked.program, {
    orientation: 'uniform',
    group: OWN_GROUP,
    attributes: { aPosition: { location: 0, name: 'aPosition' } },
    uniformBuffers: { [SHARED_BUFFER]: { uniforms } },
    bindings: { [SHARED_BUFFER]: { group: 0, binding: 0, name: SHARED_BUFFER } },
  });
  if (!emitted.ok) return refusal(subject, emitted.diagnostics);
  const { layout, stages } = emitted;
  const obstacle = findObstacle(layout);
  if (obstacle) return refusal(subject, obstacle);
  const code = { name, layout, vertex: stages.vertex?.code ?? '', fragment: stages.fragment?.code ?? '' };
  return withWarnings(subject, code, emitted);
}

/** Those of PixiJS's own uniforms that are among some names. */
export function sharedAmong(names: readonly string[]): string[] {
  return names.filter((name) => Object.hasOwn(SHARED_UNIFORMS, name));
}
