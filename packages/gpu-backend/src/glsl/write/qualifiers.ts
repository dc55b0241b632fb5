import type { Position } from '@tepui/base';
import {
  baseKind,
  blockOf,
  type Field,
  features,
  isHandle,
  layoutAvailability,
  MEMORY_QUALIFIERS,
  type Qualifiers,
  UNSET,
  withoutArrays,
} from '@tepui/glsl-ir';
import type { Availability } from '@tepui/glsl-parser';
import { keywordAvailability } from '@tepui/glsl-parser';
import * as conditions from '@tepui/glsl-parser/conditions';
import type { NirVariable } from '@tepui/nir';
import { roleOf } from '../names/interface-names';
import { bindingFeature, locationFeature } from '../placement-features';
import type { Writer } from './context';

/** With a space after it. */
export function keyword(cx: Writer, word: string, pos: Position): string {
  const availability = cx.target.isChecked ? keywordAvailability(word) : undefined;
  if (availability) cx.target.require(availability, `'${word}'`, pos);
  return `${word} `;
}

export function memoryQualifiers(cx: Writer, qualifiers: Qualifiers, pos: Position, inherited?: Qualifiers): string {
  return MEMORY_QUALIFIERS.map((word) => (qualifiers[word] && !inherited?.[word] ? keyword(cx, word, pos) : '')).join(
    '',
  );
}

/** Those of a bindless image that is a local variable or a member of a struct. */
export function handleQualifiers(
  cx: Writer,
  { type, qualifiers, pos }: Pick<Field, 'type' | 'qualifiers' | 'pos'>,
): string {
  if (!isHandle(withoutArrays(type))) return '';
  return `${new LayoutList(cx, pos).flag(qualifiers.format)}${memoryQualifiers(cx, qualifiers, pos)}`;
}

/** Those that come before the storage qualifier, in the order that early versions insist on. */
export function leadingQualifiers(cx: Writer, own: Qualifiers, pos: Position, inherited?: Qualifiers): string {
  const words: string[] = [];
  if (own.precise && !inherited?.precise) words.push('precise');
  if (own.invariant && !inherited?.invariant) words.push('invariant');
  const isImplied = own.interpolation === 'smooth' && cx.target.isEs100;
  if (own.interpolation !== 'none' && own.interpolation !== inherited?.interpolation && !isImplied)
    words.push(own.interpolation);
  if (own.sampling !== 'center' && own.sampling !== inherited?.sampling) words.push(own.sampling);
  if (own.patch && !inherited?.patch) words.push('patch');
  if (own.perPrimitive && !inherited?.perPrimitive) words.push('perprimitiveEXT');
  return words.map((word) => keyword(cx, word, pos)).join('');
}

/** Collects the entries of one `layout(...)`. */
export class LayoutList {
  private readonly entries: string[] = [];

  constructor(
    private readonly cx: Writer,
    private readonly pos: Position,
  ) {}

  private add(name: string, text: string, needs?: Availability): this {
    const { target } = this.cx;
    if (target.isChecked) target.require(needs ?? layoutAvailability(name), `'${name}'`, this.pos);
    this.entries.push(text);
    return this;
  }

  flag(name: string | false | undefined): this {
    return name ? this.add(name, name) : this;
  }

  /** `needs` is for a name whose availability depends on what it is written on. */
  number(name: string, value: number | undefined, needs?: Availability): this {
    if (value === undefined || value === UNSET) return this;
    return this.add(name, `${name}${this.cx.space}=${this.cx.space}${value}`, needs);
  }

  /** For what the host can set instead, and so is left out where the version cannot say it. */
  numberIfAvailable(name: string, value: number, needs: Availability): this {
    return !this.cx.target.retargeted || this.cx.target.has(needs) ? this.number(name, value) : this;
  }

  /** Empty, or ready to have a word after it. */
  toString(): string {
    return this.entries.length > 0 ? `layout(${this.entries.join(this.cx.comma)})${this.cx.space}` : '';
  }
}

function addFeedback(list: LayoutList, { xfbBuffer, xfbOffset, stream }: Qualifiers): LayoutList {
  return list
    .number('xfb_buffer', xfbBuffer)
    .number('xfb_offset', xfbOffset)
    .number('stream', stream > 0 ? stream : UNSET);
}

/** The only output of a fragment shader is at location 0 (GLSL ES 3.00, 4.3.8.2). */
function isImpliedLocation({ minify, shader, target }: Writer, output: NirVariable): boolean {
  const isOutput = (variable: NirVariable): boolean => roleOf(variable, shader.stage) === 'outputs';
  if (!minify || target.language.api !== 'webgl2' || !isOutput(output)) return false;
  return (
    output.qualifiers.location === 0 &&
    output.qualifiers.index === UNSET &&
    shader.globals.filter(isOutput).length === 1
  );
}

export function variableLayout(cx: Writer, variable: NirVariable): string {
  const { qualifiers, mode, pos } = variable;
  const block = blockOf(variable);
  const list = new LayoutList(cx, pos);
  if (block && (mode === 'uniform' || mode === 'buffer' || mode === 'shared')) {
    const { packing } = qualifiers;
    const { api } = cx.target.language;
    // WebGL has only `std140`, which `shared` is free to be. A host that was written for it counts on that.
    if (api === 'webgl2' || cx.target.leavesWeb) list.flag('std140');
    else if (packing !== 'shared') list.flag(packing);
    if (packing === 'std430' && mode === 'uniform' && !qualifiers.pushConstant)
      cx.target.require(conditions.SCALAR_BLOCK_LAYOUT, "'std430' on a uniform block", pos);
    list.flag(qualifiers.pushConstant && 'push_constant').flag(qualifiers.shaderRecord && 'shaderRecordEXT');
  }
  list.flag(qualifiers.bindless && `bindless_${baseKind(variable)}`);
  list.flag(qualifiers.format).flag(qualifiers.noncoherent && 'noncoherent');
  if (cx.target.has(conditions.VULKAN)) list.number('set', qualifiers.set);
  const needsBinding = bindingFeature(variable);
  // The host has no call with which to bind an atomic counter.
  if (baseKind(variable) === 'atomic-counter') list.number('binding', variable.binding, needsBinding);
  else if (cx.target.has(needsBinding))
    list.number('binding', variable.binding, mode === 'buffer' ? needsBinding : features.BINDINGS);
  const needsLocation = locationFeature(variable, cx.shader.stage);
  const isMatchedByLocation = cx.shader.info.separateShader && roleOf(variable, cx.shader.stage) === 'varyings';
  if (isMatchedByLocation || qualifiers.component !== UNSET)
    list.number('location', qualifiers.location, needsLocation);
  else if (!isImpliedLocation(cx, variable)) list.numberIfAvailable('location', qualifiers.location, needsLocation);
  list.number('component', qualifiers.component);
  list.number('index', qualifiers.index, features.OUTPUT_INDEX);
  list.number('offset', qualifiers.offset).number('input_attachment_index', qualifiers.inputAttachmentIndex);
  list.number('constant_id', qualifiers.constantId);
  if (mode !== 'out') return `${list}`;
  if (!block) return `${addFeedback(list, qualifiers)}`;
  // Its members carry their own offsets, and can only repeat its buffer.
  const xfbBuffer = block.fields.reduce(
    (most, field) => Math.max(most, field.qualifiers.xfbBuffer),
    qualifiers.xfbBuffer,
  );
  return `${addFeedback(list, { ...qualifiers, xfbBuffer, xfbOffset: UNSET })}`;
}

export function memberLayout(cx: Writer, { type, qualifiers, pos }: Field): string {
  const mayHoldMatrix = ['matrix', 'struct'].includes(withoutArrays(type).kind);
  const list = new LayoutList(cx, pos)
    .flag(qualifiers.rowMajor && mayHoldMatrix && 'row_major')
    .flag(qualifiers.format)
    .number('offset', qualifiers.offset, features.MEMBER_OFFSETS)
    .number('align', qualifiers.align)
    .numberIfAvailable('location', qualifiers.location, features.MEMBER_LOCATIONS)
    .number('component', qualifiers.component);
  return `${addFeedback(list, { ...qualifiers, xfbBuffer: UNSET, stream: UNSET })}`;
}
