/** Gets from a new version what an operation needs, or reports that it lacks it. */

import type { Position } from '@tepui/base';
import { builtinLibrary } from '@tepui/builtins';
import { type BuiltinSignature, builtinFacts, features, type Type, withoutArrays } from '@tepui/glsl-ir';
import { type Availability, all, any, isAvailable, keywordAvailability } from '@tepui/glsl-parser';
import * as conditions from '@tepui/glsl-parser/conditions';
import { pathOf, rootVariable, type Value } from '@tepui/nir';
import type { Writer } from './context';

export function checkOperator({ target }: Writer, { info, pos }: Value): void {
  if (target.isChecked && /^(?:[%~&|^]|<<|>>)$/.test(info.operator))
    target.require(features.INTEGER_OPERATORS, `the operator '${info.operator}'`, pos);
}

function variableIndexFeature(element: Value): Availability | undefined {
  const base = withoutArrays(element.type);
  if (base.kind === 'sampler' || base.kind === 'texture' || base.kind === 'sampler-state')
    return features.VARIABLE_SAMPLER_INDEX;
  if (base.kind === 'image') return features.VARIABLE_IMAGE_INDEX;
  if (base.kind === 'atomic-counter') return features.VARIABLE_COUNTER_INDEX;
  if (base.kind !== 'struct' || !base.isBlock) return undefined;
  const { mode } = rootVariable(element);
  if (mode === 'buffer') return features.VARIABLE_BUFFER_BLOCK_INDEX;
  return mode === 'uniform' ? features.VARIABLE_UNIFORM_BLOCK_INDEX : undefined;
}

export function checkIndex({ target }: Writer, element: Value): void {
  const needs = target.isChecked && element.args[1].op !== 'const' ? variableIndexFeature(element) : undefined;
  if (needs) target.require(needs, `a variable index into '${element.args[0].type.name}'`, element.pos);
}

/** Which members `gl_PerVertex` has is said of the outputs of the same names, which some stages lack. */
export function checkMember({ target, shader }: Writer, name: string, pos: Position): void {
  // Those of a mesh's primitives come with the stage.
  if (shader.stage === 'mesh' && !builtinFacts(name).isPerVertex) return;
  const forms = target.isChecked && builtinLibrary.variables(name);
  if (!forms) return;
  const inAnyStage = forms.map(({ availability }) =>
    all(...(availability.kind === 'all' ? availability.parts : []).filter(({ kind }) => kind !== 'stage')),
  );
  target.require(any(...inAnyStage), `'${name}'`, pos);
}

/** What a built-in asks of its arguments besides their types. */
export function checkArguments({ target }: Writer, signature: BuiltinSignature, { args, pos }: Value): void {
  if (!target.isChecked) return;
  for (const [i, { demand, name }] of signature.parameters.entries()) {
    const what = `this '${name}' of '${signature.name}'`;
    if (demand === 'interpolant') {
      for (const {
        op,
        args: [parent],
      } of pathOf(args[i])) {
        if (op === 'field' && parent.type.kind === 'struct' && !parent.type.isBlock)
          target.require(features.MEMBER_INTERPOLANTS, `${what}, a member of a struct,`, pos);
      }
    } else if (demand === 'constant' && args[i].op !== 'const') {
      if (signature.texture?.action === 'gather')
        target.require(
          any(features.VARIABLE_GATHER_OFFSET, features.VARIABLE_TEXEL_OFFSET),
          `${what}, which is not constant,`,
          pos,
        );
      else if (signature.texture && isAvailable(features.VARIABLE_TEXEL_OFFSET, target.source))
        target.require(features.VARIABLE_TEXEL_OFFSET, `${what}, which is not constant,`, pos);
    }
  }
}

/** A source can count references, or leave one unset, without the extension for the type that then holds its address. */
export function allowAddress({ target }: Writer, type: Type, pos: Position): void {
  const needs = type.kind === 'vector' ? conditions.REFERENCES_AS_UVEC2 : keywordAvailability(type.name);
  if (type.kind !== 'reference' && needs && !target.enable(needs)) target.require(needs, 'an address', pos);
}
