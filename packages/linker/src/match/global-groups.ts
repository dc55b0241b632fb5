/** Gathers the declarations of each global from several shaders, and settles what they leave open. */
import { arrayOf, type Field, type Shader, type StructType, structOf, type Type, type Variable } from '@tepui/glsl-ir';
import { at, type LinkContext, report } from '../context';
import { blockOf, linkKey } from '../variables';
import type { Declaration } from './declarations';

export type GlobalGroups = Map<string, Declaration[]>;

export function groupGlobals(shaders: readonly Shader[], include: (variable: Variable) => boolean): GlobalGroups {
  const groups: GlobalGroups = new Map();
  for (const shader of shaders) {
    for (const variable of shader.globals) {
      if (!include(variable)) continue;
      const key = linkKey(variable);
      const group = groups.get(key);
      if (group) group.push({ shader, variable });
      else groups.set(key, [{ shader, variable }]);
    }
  }
  return groups;
}

/** GLSL 4.60 section 4.3.9: the members of a block with no instance name are globals, and must not clash. */
export function checkMemberNames(context: LinkContext, groups: GlobalGroups): void {
  const owners = new Map<string, { shader: Shader; block: StructType; field: Field }>();
  for (const [{ shader, variable }] of groups.values()) {
    const block = variable.name === '' ? blockOf(variable) : undefined;
    if (!block) continue;
    for (const field of block.fields) {
      const member = owners.get(field.name);
      const loose = groups.get(field.name)?.[0];
      owners.set(field.name, { shader, block, field });
      const there = member
        ? at(member.shader, member.field.pos, `in block '${member.block.name}' here`)
        : loose && at(loose.shader, loose.variable.pos, 'outside any block here');
      if (!there) continue;
      report(context, {
        code: 'ambiguous-name',
        message: `'${field.name}' names two different globals`,
        here: at(shader, field.pos, `in block '${block.name}' here`),
        there,
        help: 'rename one, or give the block an instance name',
      });
    }
  }
}

function lengthOf(type: Type): number {
  return type.kind === 'array' ? type.length : 0;
}

function withLength(type: Type, length: number): Type {
  return type.kind === 'array' && type.length !== length ? arrayOf(type.element, length) : type;
}

function withInnermost(type: Type, inner: Type): Type {
  return type.kind === 'array' ? arrayOf(withInnermost(type.element, inner), type.length, type.lengthConstant) : inner;
}

/** The type of `variable` once its implicitly sized arrays are as long as any declaration in the group needs. */
export function sharedType(variable: Variable, group: readonly Declaration[]): Type {
  const longest = (typeOf: (other: Variable) => Type | undefined): number =>
    group.reduce((most, other) => Math.max(most, lengthOf(typeOf(other.variable) ?? other.variable.type)), 0);
  const type = variable.implicitlySized
    ? withLength(
        variable.type,
        longest((other) => other.type),
      )
    : variable.type;
  const block = blockOf(variable);
  if (!block?.fields.some((field) => field.implicitlySized)) return type;
  const fields = block.fields.map((field, i) => {
    if (!field.implicitlySized) return field;
    const fieldType = withLength(
      field.type,
      longest((other) => blockOf(other)?.fields[i].type),
    );
    return fieldType === field.type ? field : { ...field, type: fieldType };
  });
  if (fields.every((field, i) => field === block.fields[i])) return type;
  return withInnermost(type, structOf(block.name, fields, block.pos, true));
}
