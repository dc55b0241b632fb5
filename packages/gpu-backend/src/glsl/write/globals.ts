import {
  blockOf,
  type Field,
  features,
  holds,
  isPerVertex,
  isPerVertexKeyword,
  type StructType,
  type Type,
  UNSET,
} from '@tepui/glsl-ir';
import * as conditions from '@tepui/glsl-parser/conditions';
import type { NirVariable } from '@tepui/nir';
import { expressionOf } from '../../constants/derived-constants';
import type { NamedConstant } from '../names/stage-names';
import type { Writer } from './context';
import { checkMember } from './feature-checks';
import { constantLiteral } from './literals';
import {
  handleQualifiers,
  keyword,
  leadingQualifiers,
  memberLayout,
  memoryQualifiers,
  variableLayout,
} from './qualifiers';
import { dimensions, specifier } from './types';

/** What comes before a name, and the name with what follows it. Declarations with one head can be joined by commas. */
export type Declaration = readonly [head: string, declarator: string];

/** Joins neighbours that have the same head, if minifying. */
export function writeDeclarations(cx: Writer, declarations: readonly Declaration[]): string[] {
  const lines: string[] = [];
  for (const [i, [head, declarator]] of declarations.entries()) {
    if (cx.minify && i > 0 && head === declarations[i - 1][0] && !head.includes('layout('))
      lines[lines.length - 1] += `,${declarator}`;
    else lines.push(`${head} ${declarator}`);
  }
  return lines.map((line) => `${line};`);
}

export function writeMembers(cx: Writer, members: readonly Declaration[]): string {
  const lines = writeDeclarations(cx, members);
  return cx.minify ? `{${lines.join('')}}` : ` {\n  ${lines.join('\n  ')}\n}`;
}

export function writeStruct(cx: Writer, struct: StructType): string {
  const members = struct.fields.map(
    ({ type, precision, qualifiers, pos }, i): Declaration => [
      handleQualifiers(cx, { type, qualifiers, pos }) + specifier(cx, type, precision, pos),
      cx.names.field(struct, i) + dimensions(cx, type),
    ],
  );
  return `struct ${cx.names.of(struct)}${writeMembers(cx, members)};`;
}

export function declareConstant(cx: Writer, { name, value }: NamedConstant): Declaration {
  const { type, precision, data } = value;
  const initializer = constantLiteral(cx, type, data, cx.pos);
  return [`const ${specifier(cx, type, precision, cx.pos)}`, `${name}${dimensions(cx, type)} = ${initializer}`];
}

export function storageOf(cx: Writer, { mode, isConst, qualifiers, pos }: NirVariable): string {
  const { version, es } = cx.target.language;
  if (mode === 'global') return isConst ? 'const ' : '';
  if (mode === 'spec-constant') return 'const ';
  if (mode === 'system-value') return 'in ';
  if (qualifiers.fetches) {
    cx.target.require(conditions.FRAMEBUFFER_FETCH, "an 'inout' output", pos);
    return 'inout ';
  }
  if ((mode !== 'in' && mode !== 'out') || version >= (es ? 300 : 130)) return keyword(cx, mode, pos);
  // The extensions that give early desktop versions locations also give them `in` and `out`.
  const isLocated = !es && qualifiers.location !== UNSET;
  if (isLocated) return `${mode} `;
  if (cx.shader.stage === 'fragment' && mode === 'out')
    return cx.target.has(conditions.GPU_SHADER_4) ? 'varying out ' : 'out ';
  return cx.shader.stage === 'vertex' && mode === 'in' ? 'attribute ' : 'varying ';
}

/** The count of vertices is the driver's to fill in. */
function outerDimensions(cx: Writer, { type, mode, qualifiers }: NirVariable): string {
  return type.kind === 'array' && isPerVertex(cx.shader.stage, mode, qualifiers)
    ? `[]${dimensions(cx, type.element)}`
    : dimensions(cx, type);
}

export function declareMember(cx: Writer, member: Field, block: NirVariable['qualifiers']): Declaration {
  const { name, type, precision, qualifiers, pos } = member;
  checkMember(cx, name, pos);
  const words = leadingQualifiers(cx, qualifiers, pos, block) + memoryQualifiers(cx, qualifiers, pos, block);
  return [memberLayout(cx, member) + words + specifier(cx, type, precision, pos), name + dimensions(cx, type)];
}

export function writeBlock(cx: Writer, variable: NirVariable, block: StructType): string {
  const { mode, qualifiers, pos } = variable;
  const needs =
    mode === 'uniform'
      ? features.UNIFORM_BLOCKS
      : mode === 'buffer'
        ? conditions.BUFFER_BLOCKS
        : mode === 'shared'
          ? conditions.SHARED_BLOCKS
          : features.INTERFACE_BLOCKS;
  cx.target.require(needs, `the block '${block.name}'`, pos);
  // These bring an extension that has members' locations too, and all members must have one or none.
  const isEnhanced = ({ qualifiers: own }: Field): boolean => own.component !== UNSET || own.xfbOffset !== UNSET;
  if (cx.target.isChecked && block.fields.some(isEnhanced)) cx.target.enable(conditions.ENHANCED_LAYOUTS);
  // Of a block's own qualifiers, only `patch` and `pervertexEXT` cannot be left to its members.
  const inherited = {
    ...qualifiers,
    interpolation: isPerVertexKeyword(qualifiers.interpolation) ? qualifiers.interpolation : 'none',
    sampling: 'center',
    invariant: false,
    precise: false,
  } as const;
  const words = leadingQualifiers(cx, inherited, pos) + memoryQualifiers(cx, qualifiers, pos) + storageOf(cx, variable);
  const members = writeMembers(
    cx,
    block.fields.map((field) => declareMember(cx, field, inherited)),
  );
  const instance = variable.name && cx.space + cx.names.of(variable) + outerDimensions(cx, variable);
  return `${variableLayout(cx, variable)}${words}${cx.names.of(block)}${members}${instance};`;
}

export function declareVariable(cx: Writer, variable: NirVariable): Declaration {
  const { type, precision, qualifiers, initializer, derivation, mode, pos } = variable;
  const words =
    leadingQualifiers(cx, qualifiers, pos) + memoryQualifiers(cx, qualifiers, pos) + storageOf(cx, variable);
  const head = variableLayout(cx, variable) + words + specifier(cx, type, precision, pos);
  const name = cx.names.of(variable) + outerDimensions(cx, variable);
  if (mode === 'uniform' && initializer)
    cx.target.require(features.UNIFORM_INITIALIZERS, "a uniform's initializer", pos);
  // Nothing else can start a shared variable, or an array whose size is not known yet.
  const isOpen = (part: Type): boolean => part.kind === 'array' && part.lengthConstant !== '';
  const isNull =
    initializer && cx.target.has(conditions.NULL_INITIALIZERS) && (mode === 'shared' || holds(type, isOpen));
  const value = derivation
    ? cx.expression(expressionOf(derivation))
    : initializer && (isNull ? '{}' : constantLiteral(cx, type, initializer.data, pos));
  return [head, value ? `${name}${cx.space}=${cx.space}${value}` : name];
}

/** `layout(std140)uniform;` says it once for all the blocks. */
function shareLayout(blocks: string[]): string[] {
  const layout = 'layout(std140)';
  if (blocks.length < 2 || !blocks.every((block) => block.startsWith(`${layout}uniform `))) return blocks;
  return [`${layout}uniform;`, ...blocks.map((block) => block.slice(layout.length))];
}

/** Minified, those that can share a head are brought together. */
export function writeVariables(cx: Writer, variables: readonly NirVariable[]): string[] {
  const blocks: string[] = [];
  const byHead = new Map<string | NirVariable, Declaration[]>();
  for (const variable of variables) {
    const block = blockOf(variable);
    if (block) {
      blocks.push(writeBlock(cx, variable, block));
      continue;
    }
    const declaration = declareVariable(cx, variable);
    // Specialisation constants are made from earlier ones.
    const key = cx.minify && variable.mode !== 'spec-constant' ? declaration[0] : variable;
    const others = byHead.get(key);
    if (others) others.push(declaration);
    else byHead.set(key, [declaration]);
  }
  return [...(cx.minify ? shareLayout(blocks) : blocks), ...writeDeclarations(cx, [...byHead.values()].flat())];
}
