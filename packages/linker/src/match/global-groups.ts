/** Gathers the declarations of each global from several shaders, and settles what they leave open. */

import { appendTo, highestOf } from '@tepui/base';
import {
  arrayLength,
  arrayOf,
  blockOf,
  childType,
  type Field,
  type Shader,
  type StructType,
  type Type,
  type Variable,
  withBase,
  withFields,
} from '@tepui/glsl-ir';
import type { Declaration } from '../context';
import { at, type LinkContext, report } from '../context';
import { linkKey } from '../variables';
import type {} from './declarations';

export type GlobalGroups = Map<string, Declaration[]>;

export function groupGlobals(shaders: readonly Shader[], include: (variable: Variable) => boolean): GlobalGroups {
  const groups: GlobalGroups = new Map();
  for (const shader of shaders) {
    for (const variable of shader.globals) {
      if (include(variable)) appendTo(groups, linkKey(variable), { shader, variable });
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

/** The type of `variable` once its implicitly sized arrays are long enough for each declaration in the group. */
export function sharedType(variable: Variable, group: readonly Declaration[]): Type {
  const grown = ({ type, implicitlySized }: Variable | Field, typeIn: (other: Variable) => Type | undefined): Type => {
    const length = implicitlySized ? highestOf(group, (other) => arrayLength(typeIn(other.variable))) : 0;
    return length > arrayLength(type) ? arrayOf(childType(type, 0), length) : type;
  };
  const type = grown(variable, (other) => other.type);
  const block = blockOf(variable);
  if (!block) return type;
  const fields = block.fields.map((field, i) => ({
    ...field,
    type: grown(field, (other) => blockOf(other)?.fields[i].type),
  }));

  return withBase(type, withFields(block, fields));
}
