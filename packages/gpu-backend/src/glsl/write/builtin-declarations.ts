/** Built-in variables that must be declared again, to give them a size or a qualifier. */

import { NO_POSITION } from '@tepui/base';
import { blockOf, builtinFacts, features, NO_QUALIFIERS, UNSET, type Variable } from '@tepui/glsl-ir';
import type { LinkedStage } from '@tepui/linker';
import type { NirVariable } from '@tepui/nir';
import type { Writer } from './context';
import { declareMember, declareVariable, storageOf, writeBlock, writeDeclarations, writeMembers } from './globals';
import { keyword, LayoutList } from './qualifiers';
import { specifier } from './types';

const SIZED = ['gl_TexCoord', 'gl_ClipDistance', 'gl_CullDistance'];

/** The members of the stage's `out gl_PerVertex`, if it must be written out. */
function perVertexOutputs(cx: Writer, linked: LinkedStage | undefined): Variable[] {
  const members = (linked?.globals ?? [])
    .map(({ variable }) => variable)
    .filter(
      ({ name, mode, redeclared }) =>
        redeclared && mode === 'out' && (builtinFacts(name).isPerVertex || builtinFacts(name).choosesTarget),
    );
  const hasBlocks = cx.target.has(features.INTERFACE_BLOCKS);
  // The others can be declared alone.
  return hasBlocks && members.some(({ name }) => !SIZED.includes(name) && !builtinFacts(name).isColor) ? members : [];
}

function redeclare(cx: Writer, variable: NirVariable): string[] {
  const { name, qualifiers, type, precision, pos } = variable;
  const { layout } = cx.shader;
  const block = blockOf(variable);
  if (block) return block.pos === NO_POSITION ? [] : [writeBlock(cx, variable, block)];
  const lines: string[] = [];
  const list = new LayoutList(cx, pos);
  if (qualifiers.fetches) {
    const isPlain = !qualifiers.noncoherent && (precision === 'mediump' || precision === 'none');
    const head = `${list.flag(qualifiers.noncoherent && 'noncoherent')}${precision === 'none' ? '' : `${precision} `}`;
    return isPlain ? [] : [`${head}vec4 ${name}[gl_MaxDrawBuffers];`];
  }
  if (name === 'gl_FragCoord') {
    list.flag(layout.originUpperLeft && 'origin_upper_left');
    list.flag(layout.pixelCenterInteger && 'pixel_center_integer');
  } else if (name === 'gl_FragDepth' && layout.depth && layout.depth !== 'depth_any') {
    // It is only a hint.
    if (cx.target.has(features.CONSERVATIVE_DEPTH)) list.flag(layout.depth);
  }
  if (`${list}`) lines.push(`${list}${storageOf(cx, variable)}${specifier(cx, type, precision, pos)} ${name};`);
  if (SIZED.includes(name) || (builtinFacts(name).isColor && qualifiers.interpolation !== 'none'))
    return writeDeclarations(cx, [declareVariable(cx, variable)]);
  if (qualifiers.invariant) lines.push(`invariant ${name};`);
  if (qualifiers.precise) lines.push(`${keyword(cx, 'precise', pos)}${name};`);
  return lines;
}

export function specializeBuiltins(cx: Writer): string[] {
  return cx.shader.globals
    .filter(({ builtin, qualifiers }) => builtin && qualifiers.constantId !== UNSET)
    .map(
      ({ name, qualifiers, pos }) => `${new LayoutList(cx, pos).number('constant_id', qualifiers.constantId)}${name};`,
    );
}

export function redeclareBuiltins(cx: Writer, linked: LinkedStage | undefined): string[] {
  const members = perVertexOutputs(cx, linked);
  const lines = cx.shader.globals
    .filter(({ builtin, name, mode }) => builtin && !(mode === 'out' && members.some((member) => member.name === name)))
    .flatMap((variable) => redeclare(cx, variable));
  if (members.length === 0) return lines;
  const stream = new LayoutList(cx, members[0].pos)
    .number('xfb_buffer', Math.max(...members.map(({ qualifiers }) => qualifiers.xfbBuffer)))
    .number('stream', members[0].qualifiers.stream || undefined);
  const declared = members.map((member) => declareMember(cx, member, NO_QUALIFIERS));
  return [`${stream}out gl_PerVertex${writeMembers(cx, declared)};`, ...lines];
}
