/** The rules about declarations in which versions differ, besides having a type or a qualifier at all. */

import { highestOf } from '@tepui/base';
import { coreBuiltins } from '@tepui/builtins';
import {
  blockOf,
  describeNesting,
  exchangedType,
  features,
  findImageFault,
  holds,
  is64Bit,
  isHandle,
  isInteger,
  locationCount,
  type StructType,
  type Type,
  WEBGL_STRUCT_DEPTH,
  withoutArrays,
} from '@tepui/glsl-ir';
import { isWebGl } from '@tepui/glsl-parser';
import { interfaceName } from '@tepui/linker';
import type { NirVariable } from '@tepui/nir';
import { roleOf } from './names/interface-names';
import type { ShapedStage } from './shape-stage';

function checkInterface({ shader: { stage }, target }: ShapedStage, variable: NirVariable): void {
  const { mode, pos, qualifiers } = variable;
  const type = exchangedType(stage, variable);
  const what = `an ${mode}put of type '${type.name}'`;
  const role = roleOf(variable, stage);
  if (withoutArrays(type).kind === 'struct' && !isHandle(withoutArrays(type)))
    target.require(features.STRUCT_VARYINGS, what, pos);
  if (holds(type, isInteger)) {
    target.require(features.INTEGER_INTERFACES, what, pos);
    const mustBeFlat = stage === 'vertex' && mode === 'out' && target.has(features.FLAT_INTEGER_VERTEX_OUTPUTS);
    if (mustBeFlat && qualifiers.interpolation !== 'flat') target.refuse(what, pos, "it must be 'flat' there");
  }
  if (role === 'attributes' && holds(type, is64Bit)) target.require(features.DOUBLE_VERTEX_INPUTS, what, pos);
  if (role === 'attributes' && type.kind === 'array') target.require(features.VERTEX_INPUT_ARRAYS, what, pos);
  const nesting = target.language.es && describeNesting(type);
  if (nesting) target.refuse(what, pos, `it is ${nesting}`);

  // WebGL's limits are lower than those of other APIs, and a change of API is held to the new ones.
  if (role === 'varyings' || !isWebGl(target.language) || isWebGl(target.source)) return;
  const limit = role === 'attributes' ? 'gl_MaxVertexAttribs' : 'gl_MaxDrawBuffers';
  const count = Number(coreBuiltins.resourceLimits(target.language)[limit]);
  const end = Math.max(qualifiers.location, 0) + locationCount(type);
  if (end > count) target.refuse(`location ${end - 1} of '${variable.name}'`, pos, `${limit} is ${count} there`);
}

function checkVariable(stage: ShapedStage, variable: NirVariable): void {
  const { target } = stage;
  const { type, mode, qualifiers, pos } = variable;
  const name = `'${interfaceName(variable)}'`;
  if (blockOf(variable)) {
    if (type.kind !== 'array' || type.element.kind !== 'array') return;
    if (target.language.es) target.refuse(name, pos, 'a block cannot be an array of arrays there');
    else target.require(features.ARRAYS_OF_ARRAYS, 'an array of arrays', pos);
  } else if (mode === 'in' || mode === 'out') checkInterface(stage, variable);
  else if (withoutArrays(type).kind === 'image') {
    const fault = findImageFault(target, qualifiers);
    if (fault) target.refuse(name, pos, `it ${fault}`);
  }
}

function checkStructs({ survey, target }: ShapedStage): void {
  const depths = new Map<Type, number>();
  const refuse = ({ name, pos }: StructType, help: string): void => target.refuse(`the struct '${name}'`, pos, help);
  for (const struct of survey.structs) {
    const depth = highestOf(struct.fields, ({ type }) => depths.get(withoutArrays(type)) ?? 0) + 1;
    depths.set(struct, depth);
    if (depth === WEBGL_STRUCT_DEPTH + 1 && isWebGl(target.language))
      refuse(struct, `WebGL allows structs to be nested only ${WEBGL_STRUCT_DEPTH} deep`);
    if (target.language.es && holds(struct, ({ kind }) => kind === 'image')) refuse(struct, 'it holds an image');
  }
}

export function checkDeclarations(stage: ShapedStage): void {
  const { shader, target } = stage;
  if (!target.isChecked) return;
  for (const variable of shader.globals) if (!variable.builtin) checkVariable(stage, variable);
  checkStructs(stage);
  const depth = shader.layout.earlyFragmentTests && shader.globals.find(({ name }) => name === 'gl_FragDepth');
  if (depth && target.language.es) target.refuse("'gl_FragDepth'", depth.pos, "the shader has 'early_fragment_tests'");
}
