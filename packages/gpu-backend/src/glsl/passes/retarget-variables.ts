import { builtinLibrary } from '@tepui/builtins';
import { arrayOf, builtinFacts, coreName, features, isNumeric, NO_QUALIFIERS, UNSET, VEC4 } from '@tepui/glsl-ir';
import { type Availability, any, type Stage, since, withExtension } from '@tepui/glsl-parser';
import * as conditions from '@tepui/glsl-parser/conditions';
import type { NirShader, NirVariable, Value } from '@tepui/nir';
import { constantIndex, retypeVariable } from '@tepui/nir';
import type { ShapedStage } from '../shape-stage';
import type { Target } from '../target';
import { forEachRoot, forEachStatement } from '../tree/walk';

function usedLength({ place }: NirVariable, { functions }: ShapedStage): number {
  let length = 1;
  const visit = (value: Value): void => {
    const isFixed = value.op === 'element' && value.args[0] === place && value.args[1].op === 'const';
    if (isFixed) length = Math.max(length, constantIndex(value) + 1);
    else if (value === place) length = Infinity;
    else value.args.forEach(visit);
  };
  for (const { body } of functions) forEachStatement(body, (statement) => forEachRoot(statement, visit));
  return length;
}

/** It keeps its name for now, which is no longer legal, and so will give way to the author's. */
function declareOutput(output: NirVariable, stage: ShapedStage): void {
  const { type } = output;
  // A device may have as few as four draw buffers, and WebGL 2 refuses to draw to one that has no output.
  const least = stage.target.source.extensions.has('GL_EXT_draw_buffers') ? 4 : 1;
  if (type.kind === 'array')
    retypeVariable(output, arrayOf(type.element, Math.min(Math.max(usedLength(output, stage), least), type.length)));
  output.builtin = false;
  output.location = 0;
  output.index = output.qualifiers.index;
  output.qualifiers = { ...NO_QUALIFIERS, index: output.index, invariant: output.qualifiers.invariant };
  // Its `mediump` is only how ES 1.00 describes the built-in. Drivers write all the bits that the shader computed.
  output.precision = 'none';
}

/** In ES 1.00 an output is another name for `gl_FragColor`, or for a part of `gl_FragData`. */
function aliasOutput(output: NirVariable, isOnly: boolean, target: Target): void {
  const { type, location, pos } = output;
  if (output.qualifiers.fetches) target.refuse("an 'inout' output", pos, "read 'gl_LastFragData'");
  if (output.index > 0) target.refuse('a second source for blending', pos, "write to 'gl_SecondaryFragColorEXT'");
  if (!isOnly || type.kind === 'array')
    target.require(withExtension('GL_EXT_draw_buffers'), 'more than one fragment output', pos);
  if (type.kind === 'array' ? type.element !== VEC4 || location > 0 : !isNumeric(type) || type.scalar !== 'float')
    target.refuse(`an output of type '${type.name}'`, pos, "it has only 'gl_FragColor' and 'gl_FragData'");
  const whole = type.kind === 'array' ? 'gl_FragData' : isOnly ? 'gl_FragColor' : `gl_FragData[${location}]`;
  output.name = isNumeric(type) && type.rows < 4 ? `${whole}.${'xyz'.slice(0, type.rows)}` : whole;
  output.builtin = true;
  output.qualifiers = NO_QUALIFIERS;
}

/** Finds the built-in under the name that the target has for it: `gl_FragDepth` or `gl_FragDepthEXT`. */
function renameBuiltin(variable: NirVariable, target: Target): void {
  const stem = coreName(variable.name);
  const names = target.retargeted ? ['', 'EXT', 'ARB', 'OES', '_OVR'].map((suffix) => stem + suffix) : [variable.name];
  const spellings = names.flatMap((name) => {
    const forms = builtinLibrary.variables(name);
    return forms ? [{ name, availability: any(...forms.map((form) => form.availability)) }] : [];
  });
  const chosen =
    spellings.find(({ availability }) => target.has(availability)) ??
    spellings.find(({ availability }) => target.widenedFor(availability)) ??
    spellings[0];
  if (!chosen) return;
  target.require(chosen.availability, `'${variable.name}'`, variable.pos);
  variable.name = chosen.name;
}

/** What a version needs to have a stage, and what a message calls it. */
function stageFeature(stage: Stage): [Availability, string] | undefined {
  switch (stage) {
    case 'vertex':
    case 'fragment':
      return undefined;
    case 'tess-control':
    case 'tess-evaluation':
      return [conditions.TESSELLATION_SHADERS, 'tessellation'];
    case 'geometry':
      return [conditions.GEOMETRY_SHADERS, 'a geometry shader'];
    case 'compute':
      return [conditions.COMPUTE_SHADERS, 'a compute shader'];
    case 'task':
    case 'mesh':
      return [conditions.MESH_STAGES, `a ${stage} shader`];
    default:
      return [conditions.RAY_STAGES, 'a ray tracing shader'];
  }
}

function requireStage({ stage, functions }: NirShader, target: Target): void {
  const { pos } = functions[functions.length - 1];
  const feature = stageFeature(stage);
  if (feature) target.require(...feature, pos);
  if (target.language.api === 'vulkan') target.require(since(140, 310), 'a shader for Vulkan', pos);
  if ((target.language.api === 'vulkan') !== (target.source.api === 'vulkan'))
    target.refuse('a shader for another API', pos, 'GLSL for Vulkan and GLSL for GL bind resources differently');
}

/** Gives the stage's built-in variables and fragment outputs the form that a new version has for them. */
export function retargetVariables(stage: ShapedStage): void {
  const { shader, target } = stage;
  if (!target.isChecked) return;
  requireStage(shader, target);
  if (!target.retargeted) {
    for (const variable of shader.globals) if (variable.builtin) renameBuiltin(variable, target);
    return;
  }
  const isColor = ({ mode, builtin }: NirVariable): boolean =>
    shader.stage === 'fragment' && mode === 'out' && !builtin;
  const colors = shader.globals.filter(isColor);
  for (const variable of shader.globals) {
    if (variable.builtin && !target.isEs100 && builtinFacts(variable.name).colorSource !== undefined)
      declareOutput(variable, stage);
    else if (variable.builtin) renameBuiltin(variable, target);
    // Only ES 1.00 lets a built-in input be invariant. Later it is if the output that it comes from is.
    const canBeInvariant = variable.builtin ? target.isEs100 : target.has(features.INVARIANT_INPUTS);
    if (variable.mode !== 'out' && variable.qualifiers.invariant && !canBeInvariant)
      variable.qualifiers = { ...variable.qualifiers, invariant: false };
  }
  if (target.isEs100) {
    const data = shader.globals.find(({ name }) => name === 'gl_FragData');
    if (data && usedLength(data, stage) > 1 && !target.source.es)
      target.require(withExtension('GL_EXT_draw_buffers'), 'more than one fragment output', data.pos);
    for (const color of colors) aliasOutput(color, colors.length === 1 && color.location <= 0, target);
    return;
  }
  // With no `glBindFragDataLocation` to count on, several outputs must say where they go.
  const outputs = shader.globals.filter(isColor);
  for (const output of outputs.length > 1 ? outputs : []) {
    const index = output.index > 0 ? output.index : UNSET;
    output.qualifiers = { ...output.qualifiers, location: output.location, index };
  }
}
