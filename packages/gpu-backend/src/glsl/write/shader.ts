import { NO_POSITION } from '@tepui/base';
import type { Type } from '@tepui/glsl-ir';
import { PAYLOADS } from '@tepui/glsl-ir';
import type { NirVariable } from '@tepui/nir';
import { addConstantsIn, constantsOf } from '../../constants/dependencies';
import type { Library } from '../../library/library';
import type { InterfaceNames } from '../names/interface-names';
import { StageNames } from '../names/stage-names';
import type { GlslOptions } from '../options';
import { lengthInPlace } from '../passes/lower-specialization';
import type { ShapedStage } from '../shape-stage';
import { redeclareBuiltins, specializeBuiltins } from './builtin-declarations';
import { writeForwarder } from './calls';
import { Binding, type Writer } from './context';
import { writeExpression } from './expressions';
import { declareConstant, writeDeclarations, writeStruct, writeVariables } from './globals';
import { writeMinifiedFunction } from './minified-code';
import { Precisions } from './precisions';
import { writeReadableFunction } from './readable-code';
import { declareReferences, defineReferences } from './references';
import { writeStageLayout } from './stage-layout';
import { baseName, dimensions } from './types';

/** In the order in which they are declared. */
const SECTIONS: readonly (readonly string[])[] = [
  ['uniform', 'buffer'],
  ['in'],
  ['out'],
  Object.keys(PAYLOADS),
  ['shared', 'global'],
];

function createWriter(stage: ShapedStage, shared: InterfaceNames, options: GlslOptions): Writer {
  const minify = options.minify === true;
  const cx: Writer = {
    shader: stage.shader,
    target: stage.target,
    names: new StageNames(stage, shared, minify, options.prefix),
    precisions: new Precisions(stage),
    minify,
    space: minify ? '' : ' ',
    comma: minify ? ',' : ', ',
    forwarded: new Set(),
    pos: NO_POSITION,
    expression: (value, least = Binding.Any) => writeExpression(cx, value, least),
  };
  return cx;
}

/** Written last, since the rest decides which extensions are needed. */
function writeDirectives({ target, shader, minify, space }: Writer): string[] {
  const isImplied = minify && target.isEs100 && target.language.api !== 'gl';
  return [
    ...(isImplied ? [] : [`#version ${target.versionName}`]),
    ...target.directives.map((name) => `#extension ${name}${space}:${space}enable`),
    ...(shader.layout.vulkanMemoryModel ? ['#pragma use_vulkan_memory_model'] : []),
    ...(shader.layout.invariantAll && (shader.stage !== 'fragment' || target.isEs100)
      ? ['#pragma STDGL invariant(all)']
      : []),
  ];
}

/** A size that is written in place needs no declaration unless something else reads it. */
function constantsToDeclare({ shader, survey }: ShapedStage): NirVariable[] {
  const constants = constantsOf(shader);
  const read = new Set<NirVariable>();
  for (const { derivation } of constants) addConstantsIn(derivation ?? [], read);
  return constants.filter(
    (constant) =>
      !constant.builtin &&
      (!lengthInPlace(constant) ||
        read.has(constant) ||
        survey.references.has(constant) ||
        survey.typeParameters.has(constant.name)),
  );
}

/** All but the directives, as groups of lines. */
function writeParagraphs(cx: Writer, stage: ShapedStage): string[][] {
  const { minify, names } = cx;
  const variables = (modes: readonly string[]): string[] =>
    writeVariables(
      cx,
      cx.shader.globals.filter(({ mode, builtin }) => !builtin && modes.includes(mode)),
    );
  const written = cx.shader.exports ? stage.functions.slice(0, -1) : stage.functions;
  const functions = written.map((fn) => [(minify ? writeMinifiedFunction : writeReadableFunction)(cx, fn)]);
  const structs = new Map([...stage.survey.structs].map((struct) => [names.of(struct), struct]));
  const paragraphs = [
    cx.precisions.statements.map(([kind, precision]) => `precision ${precision} ${kind};`),
    [...cx.forwarded].map((signature) => writeForwarder(cx, signature)),
    writeStageLayout(cx),
    specializeBuiltins(cx),
    writeVariables(cx, constantsToDeclare(stage)),
    redeclareBuiltins(cx, stage.linked),
    declareReferences(cx, stage.survey.referenceTypes),
    ...[...structs.values()].map((struct) => [writeStruct(cx, struct)]),
    defineReferences(cx, stage.survey.referenceTypes),
    writeDeclarations(
      cx,
      [...names.constants.values()].flat().map((constant) => declareConstant(cx, constant)),
    ),
    ...SECTIONS.map(variables),
    ...functions,
  ];
  names.refuseReserved();
  return paragraphs;
}

function joinLines({ minify }: Writer, directives: string[], paragraphs: string[][]): string {
  if (minify) return [...directives, paragraphs.flat().join('')].join('\n');
  return `${[directives, ...paragraphs].flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}

export function writeShader(stage: ShapedStage, shared: InterfaceNames, options: GlslOptions): string {
  const cx = createWriter(stage, shared, options);
  const paragraphs = writeParagraphs(cx, stage);
  return joinLines(cx, writeDirectives(cx), paragraphs);
}

export function writeLibrary(stage: ShapedStage, shared: InterfaceNames, options: GlslOptions): Library {
  const cx = createWriter(stage, shared, options);
  const code = joinLines(cx, [], writeParagraphs(cx, stage));
  const spell = (type: Type): string => baseName(cx, type, cx.pos) + dimensions(cx, type);
  const functions = (cx.shader.exports ?? []).map(({ function: fn }, i) => ({
    ...stage.prototypes[i],
    emittedName: cx.names.of(fn),
    parameters: stage.prototypes[i].parameters.map((known, j) => ({ ...known, emittedType: spell(fn.params[j].type) })),
    emittedReturnType: spell(fn.returnType),
  }));
  return { code, directives: writeDirectives(cx), functions };
}
