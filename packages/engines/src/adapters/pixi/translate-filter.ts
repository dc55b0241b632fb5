/** From the GLSL that PixiJS would give WebGL to WGSL that its WebGPU renderer can bind. It imports no engine. */
import { concatText, formatDiagnostics, type MappedText, mappedFile } from '@tepui/base';
import { compile, emitWgsl, type Layout, link, type Result, type Shader } from '@tepui/compiler/webgl';
import { relocateCompiled } from '../../relocate-result';
import { findUnmetCondition } from '../layout-conditions';
import { refusal, type Translation } from '../translation';
import { type FilterCode, type FilterRequest, nameOf, OWN_GROUP, SHARED_UNIFORMS, subjectOf } from './request';

const SHARED_BUFFER = 'gfu';

/** What `GlProgram` puts before a source, in order: a version, a name, macros for ES 1.00 and perhaps a precision. */
const HEAD = /^(#version 300 es\n)?(#define SHADER_NAME .*\n)?(\n\n {8}#ifdef GL_ES \/\/[\s\S]*?#endif\n {8})?/;
const DEFAULT_PRECISION = { vertex: 'precision highp float;\n', fragment: 'precision mediump float;\n' };

type FilterStage = keyof typeof DEFAULT_PRECISION;

/** The lines for samplers come before the one for floats, which PixiJS always has a source start with. */
const SAMPLER_PRECISIONS = /^(?:precision \w+ [iu]?sampler\w+;\n)*/;

/** PixiJS adds a precision unless the source starts with one. Without the key, one like its own is taken for its own. */
function addedPrecision(rest: string, stage: FilterStage, key: string | undefined): string {
  const line = /^precision \w+ float;\n(?!precision)/.exec(rest)?.[0] ?? '';
  if (key === undefined) return line === DEFAULT_PRECISION[stage] ? line : '';
  return (stage === 'vertex' ? key.startsWith(line) : key.includes(`:${line}`)) ? '' : line;
}

/** The same text, in which lines count from the author's first. */
function withAuthorsLines(sources: FilterRequest, stage: FilterStage, path: string): MappedText {
  const text = sources[stage];
  let start = HEAD.exec(text)?.[0].length ?? 0;
  start += SAMPLER_PRECISIONS.exec(text.slice(start))?.[0].length ?? 0;
  start += addedPrecision(text.slice(start), stage, sources.cacheKey).length;
  return concatText([mappedFile('<PixiJS>', text.slice(0, start)), mappedFile(path, text.slice(start))]);
}

function compileStage(sources: FilterRequest, stage: FilterStage): Result<{ shader: Shader }> {
  const path = `<${nameOf(sources)} ${stage} shader>`;
  const whole = withAuthorsLines(sources, stage, path);
  return relocateCompiled(compile(whole.text, { stage, path, api: 'webgl2' }), { texts: () => whole });
}

function findObstacle(layout: Layout): string | undefined {
  const attribute = layout.attributes.find(({ name }) => name !== 'aPosition');
  if (attribute) return `it reads the attribute '${attribute.name}', and a filter has only 'aPosition'`;
  if (layout.writesDepth) return "it writes 'gl_FragDepth', and a filter's target has no depth";
  const compared = layout.textures.find(({ sampleType }) => sampleType === 'depth');
  return compared ? `'${compared.name}' is a shadow sampler` : findUnmetCondition(layout);
}

export function translateFilter(sources: FilterRequest): Translation<FilterCode> {
  const subject = subjectOf(sources);
  const [vertex, fragment] = [compileStage(sources, 'vertex'), compileStage(sources, 'fragment')];
  if (!vertex.ok || !fragment.ok) return refusal(subject, [...vertex.diagnostics, ...fragment.diagnostics]);
  const linked = link([vertex.shader, fragment.shader]);
  if (!linked.ok) return refusal(subject, linked.diagnostics);

  const isShared = (uniform: string): boolean =>
    !sources.overridden.includes(uniform) &&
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
  const { buffers, textures, samplers, flatVaryings } = layout;
  const texts = { vertex: stages.vertex?.code ?? '', fragment: stages.fragment?.code ?? '' };
  const code = { name: nameOf(sources), layout: { buffers, textures, samplers, flatVaryings }, ...texts };
  return { code, report: formatDiagnostics(emitted.diagnostics) };
}
