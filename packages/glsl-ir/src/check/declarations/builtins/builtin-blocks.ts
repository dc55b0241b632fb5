/** Redeclarations of `gl_PerVertex` and `gl_PerFragment`: GLSL 4.60 section 7.1. */
import type { ast, Stage } from '@tepui/glsl-parser';
import { builtinFacts } from '../../../ir/builtin-facts';
import type { Variable } from '../../../ir/ir';
import { isPerVertex } from '../../../types/location-count';
import { UNSET } from '../../../types/qualifiers';
import {
  arrayOf,
  type Field,
  type StructType,
  sameType,
  structOf,
  type Type,
  withoutArrays,
} from '../../../types/type';
import { type Context, error } from '../../context';
import { addBuiltin, createBuiltin, knownBuiltin, PER_FRAGMENT_MEMBERS, PER_VERTEX_MEMBERS } from './builtin-variables';

const MESH_BLOCKS: Readonly<Record<string, string>> = {
  gl_MeshPerVertexEXT: 'gl_MeshVerticesEXT',
  gl_MeshPerPrimitiveEXT: 'gl_MeshPrimitivesEXT',
};

/** Undefined if the stage has no such block. */
function instanceName(stage: Stage, block: string, usual: string): string | undefined {
  if (stage === 'mesh') return MESH_BLOCKS[block];
  return block === (stage === 'fragment' ? 'gl_PerFragment' : 'gl_PerVertex') ? usual : undefined;
}

/** `declared` is the block as the shader wrote it, and `block` is its struct. */
export function redeclareBuiltinBlock(
  cx: Context,
  node: ast.InterfaceBlock,
  declared: Variable,
  block: StructType,
  mode: 'in' | 'out',
): void {
  const { stage } = cx.language;
  const arrayed = isPerVertex(stage, mode, declared.qualifiers);
  const instance = instanceName(stage, block.name, arrayed ? `gl_${mode}` : '');
  const members = stage === 'fragment' ? PER_FRAGMENT_MEMBERS : PER_VERTEX_MEMBERS;
  if (instance === undefined) {
    error(cx, 'invalid-redeclaration', `a ${stage} shader has no built-in block named '${block.name}'`, node.name);
    return;
  }
  const element = arrayed ? declared.type.kind === 'array' && declared.type.element : declared.type;
  if (declared.name !== instance || element !== block) {
    const form = arrayed ? `the instance name '${instance}[]'` : 'no instance name';
    error(
      cx,
      'invalid-redeclaration',
      `this '${block.name}' must be redeclared with ${form}`,
      node.instance ?? node.name,
    );
    return;
  }
  for (const name of arrayed ? [instance] : members) {
    const used = knownBuiltin(cx, name);
    if (used?.mode !== mode) continue;
    error(
      cx,
      'invalid-redeclaration',
      `'${block.name}' must be redeclared before '${name}' is used`,
      node.name,
      'it is used here',
      used.pos,
    );
    return;
  }
  if (declared.qualifiers.location !== UNSET)
    error(cx, 'misplaced-layout', `'location' cannot be used on '${block.name}'`, node.name);
  if (arrayed) redeclareArrayed(cx, declared, block, node.instance ?? node.name);
  else for (const field of block.fields) redeclareMember(cx, block, field, members, mode);
  if (stage !== 'mesh')
    cx.declarations.perVertex[mode] = { members: block.fields.map(({ name }) => name), pos: node.name.pos };
}

function matches(cx: Context, block: StructType, field: Field, expected: Type | undefined): boolean {
  const sized =
    expected?.kind === 'array' && field.type.kind === 'array' && sameType(expected.element, field.type.element);
  let problem = '';
  if (!expected) problem = `is not a member of the built-in '${block.name}'`;
  else if (!sized && expected !== field.type && field.type.kind !== 'error')
    problem = `must keep its type, '${expected.name}'`;
  else if (field.qualifiers.location !== UNSET) problem = "cannot have a 'location'";
  if (problem) error(cx, 'invalid-redeclaration', `'${field.name}' ${problem}`, field);
  return !problem;
}

function redeclareMember(
  cx: Context,
  block: StructType,
  field: Field,
  members: readonly string[],
  mode: 'in' | 'out',
): void {
  const isOptional = cx.language.stage !== 'geometry' && mode === 'out' && builtinFacts(field.name).choosesTarget;
  const builtin = isOptional || members.includes(field.name) ? createBuiltin(cx, field.name) : undefined;
  if (!matches(cx, block, field, builtin?.mode === mode ? builtin.type : undefined) || !builtin) return;
  builtin.type = field.type;
  builtin.qualifiers = field.qualifiers;
  builtin.redeclared = true;
  addBuiltin(cx, builtin, { pos: field.pos, end: field.pos + field.name.length });
}

function redeclareArrayed(cx: Context, declared: Variable, block: StructType, span: ast.Span): void {
  const builtin = createBuiltin(cx, declared.name);
  const original = builtin && withoutArrays(builtin.type);
  if (!builtin || original?.kind !== 'struct' || declared.type.kind !== 'array') return;
  const { perPrimitive } = builtin.qualifiers;
  if (declared.qualifiers.perPrimitive !== perPrimitive)
    error(
      cx,
      'invalid-redeclaration',
      `'${block.name}' ${perPrimitive ? 'must' : 'cannot'} be 'perprimitiveEXT'`,
      span,
    );
  const fields = block.fields.filter((field) =>
    matches(cx, block, field, original.fields.find(({ name }) => name === field.name)?.type),
  );
  builtin.type = arrayOf(structOf(block.name, fields, block.pos, true), declared.type.length);
  builtin.qualifiers = declared.qualifiers;
  builtin.redeclared = true;
  addBuiltin(cx, builtin, span);
}

/** Reports a use of a member that its block was redeclared without, and returns whether this is one. */
export function refuseLeftOut(cx: Context, { name, mode }: Variable, span: ast.Span): boolean {
  const redeclaration = cx.declarations.perVertex[mode === 'out' ? 'out' : 'in'];
  if (!redeclaration || !(mode === 'out' ? PER_VERTEX_MEMBERS : PER_FRAGMENT_MEMBERS).includes(name)) return false;
  const message = `'${name}' was left out when its block was redeclared`;
  error(cx, 'undeclared-identifier', message, span, 'add it here', redeclaration.pos);
  return true;
}
