/** GL_EXT_mesh_shader. Its stages also have the workgroup's variables and barriers, which are with compute's. */

import { NO_POSITION } from '@tepui/base';
import {
  arrayOf,
  BOOL,
  createField,
  FLOAT,
  INT,
  NO_QUALIFIERS,
  structOf,
  type Type,
  UINT,
  UVEC2,
  UVEC3,
  VEC4,
  VOID,
} from '@tepui/glsl-ir';
import { type Availability, all, always, inStage, isAvailable, NEVER, since, withExtension } from '@tepui/glsl-parser';
import { IN_MESH, MESH_SHADERS } from '@tepui/glsl-parser/conditions';
import { CLIP_DISTANCES, CULL_DISTANCES } from '../predicates';
import { type Table, when } from '../row';
import { precisionOf, type VariableTable } from '../variables/variable-row';

type Member = readonly [name: string, type: Type, availability?: Availability];

export function defineMeshShaders({ define }: Table): void {
  define('EmitMeshTasksEXT', VOID, [UINT, UINT, UINT], when(inStage('task'), MESH_SHADERS), {
    foldable: false,
    intrinsic: { effect: 'write', convergent: true, barrier: true, terminates: true },
  });
  define('SetMeshOutputsEXT', VOID, [UINT, UINT], when(IN_MESH, MESH_SHADERS), {
    foldable: false,
    intrinsic: { effect: 'write', convergent: true },
  });
}

export function declareMeshShaders({ declare }: VariableTable): void {
  const mesh = all(IN_MESH, MESH_SHADERS);
  const declareBlock = (instance: string, name: string, perPrimitive: boolean, members: readonly Member[]): void => {
    const qualifiers = { ...NO_QUALIFIERS, perPrimitive };
    declare(
      instance,
      'out',
      (language) => {
        const fields = members
          .filter(([, , availability = always]) => isAvailable(availability, language))
          .map(([member, type]) => ({ ...createField(`gl_${member}`, type, precisionOf(type, language)), qualifiers }));
        return arrayOf(structOf(name, fields, NO_POSITION, true), 0);
      },
      mesh,
      { qualifiers },
    );
  };
  declareBlock('MeshVerticesEXT', 'gl_MeshPerVertexEXT', false, [
    ['Position', VEC4],
    ['PointSize', FLOAT],
    ['ClipDistance', arrayOf(FLOAT, 0), CLIP_DISTANCES],
    ['CullDistance', arrayOf(FLOAT, 0), CULL_DISTANCES],
  ]);
  declareBlock('MeshPrimitivesEXT', 'gl_MeshPerPrimitiveEXT', true, [
    ['PrimitiveID', INT],
    ['Layer', INT],
    ['ViewportIndex', INT],
    ['CullPrimitiveEXT', BOOL],
    ['PrimitiveShadingRateEXT', INT],
  ]);
  for (const [shape, type] of Object.entries({ Point: UINT, Line: UVEC2, Triangle: UVEC3 }))
    declare(`Primitive${shape}IndicesEXT`, 'out', arrayOf(type, 0), mesh, { qualifiers: { perPrimitive: true } });

  const stages = inStage('task', 'mesh');
  declare('DrawID', 'system-value', INT, all(stages, since(460, NEVER)));
  declare('DrawIDARB', 'system-value', INT, all(stages, withExtension('GL_ARB_shader_draw_parameters')));
}
