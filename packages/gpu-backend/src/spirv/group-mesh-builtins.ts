import { arrayLength, arrayOf, childType, type Field, structOf } from '@tepui/glsl-ir';
import { createNirVariable, type NirShader } from '@tepui/nir';
import { followSteps, rewritePlaces } from '../legalize/rewrite-places';
import { isPrimitiveIndices } from './builtin-variables';

function group(mesh: NirShader, perPrimitive: boolean, name: string, instance: string): void {
  const members = mesh.globals.filter(
    (variable) =>
      variable.builtin &&
      variable.mode === 'out' &&
      variable.qualifiers.perPrimitive === perPrimitive &&
      !isPrimitiveIndices(variable),
  );
  if (members.length === 0) return;
  const [{ type, pos }] = members;
  const fields = members.map(
    (member): Field => ({
      name: member.name,
      type: childType(member.type, 0),
      precision: member.precision,
      qualifiers: member.qualifiers,
      pos,
    }),
  );
  const block = createNirVariable(instance, arrayOf(structOf(name, fields, pos, true), arrayLength(type)), 'out');
  block.builtin = true;
  rewritePlaces(
    mesh,
    (variable) => members.includes(variable),
    (member, [element, ...rest], b) =>
      followSteps(b, b.field(b.follow(block.place, element), members.indexOf(member)), rest),
  );
  mesh.globals = [...mesh.globals.filter((variable) => !members.includes(variable)), block];
}

/**
 * Undoes `splitPerVertexBlocks`, with only the members that are used. Vulkan allows an array for each built-in, but
 * SPIRV-Tools 2023 takes the shading rate only as a member of a block.
 */
export function groupMeshBuiltins(mesh: NirShader): void {
  group(mesh, false, 'gl_MeshPerVertexEXT', 'gl_MeshVerticesEXT');
  group(mesh, true, 'gl_MeshPerPrimitiveEXT', 'gl_MeshPrimitivesEXT');
}
