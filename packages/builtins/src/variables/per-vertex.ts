/** The members of `gl_PerVertex`, which each stage before the rasteriser hands to the next (GLSL 4.60 §7.1). */

import { NO_POSITION } from '@tepui/base';
import { arrayOf, createField, FLOAT, structOf, type Type, VEC4 } from '@tepui/glsl-ir';
import type { Availability, Language } from '@tepui/glsl-parser';
import { all, always, any, compatibility, inStage, inStageWhere, isAvailable, NEVER, since } from '@tepui/glsl-parser';
import { extOrOes, IN_GEOMETRY, IN_MESH, IN_VERTEX } from '@tepui/glsl-parser/conditions';
import { CLIP_DISTANCES, CULL_DISTANCES } from '../predicates';
import { precisionOf, type VariableTable, type VariableTraits } from './variable-row';

type Member = readonly [name: string, type: Type, availability: Availability, traits?: VariableTraits];

function perVertexMembers(): Member[] {
  const pointSize = any(
    IN_VERTEX,
    IN_MESH,
    all(IN_GEOMETRY, since(110, NEVER, ...extOrOes('geometry_point_size'))),
    all(inStage('tess-control', 'tess-evaluation'), since(110, NEVER, ...extOrOes('tessellation_point_size'))),
  );
  return [
    ['Position', VEC4, always],
    ['PointSize', FLOAT, pointSize, { precision100: 'mediump' }],
    ['ClipDistance', arrayOf(FLOAT, 0), CLIP_DISTANCES],
    ['CullDistance', arrayOf(FLOAT, 0), CULL_DISTANCES],
  ];
}

function compatibilityMembers(): Member[] {
  const colors = ['FrontColor', 'BackColor', 'FrontSecondaryColor', 'BackSecondaryColor'];
  return [
    ['ClipVertex', VEC4, compatibility],
    ...colors.map((name): Member => [name, VEC4, compatibility]),
    ['TexCoord', arrayOf(VEC4, 0), compatibility],
    ['FogFragCoord', FLOAT, compatibility],
  ];
}

function declareOutputs(declare: VariableTable['declare'], members: readonly Member[]): void {
  const hasPlainOutputs = inStageWhere((stage) => stage.feedsRasterizer && !stage.sharesOutputs);
  for (const [name, type, availability, traits] of members)
    declare(name, 'out', type, all(hasPlainOutputs, availability), traits);
}

export function declarePerVertex({ declare }: VariableTable): void {
  declareOutputs(declare, perVertexMembers());
}

/** The compatibility profile's members, and the arrays of the later stages. */
export function declareLaterPerVertex({ declare }: VariableTable): void {
  declareOutputs(declare, compatibilityMembers());
  const members = [...perVertexMembers(), ...compatibilityMembers()];
  const vertices = (language: Language): Type => {
    const fields = members
      .filter(([, , availability]) => isAvailable(availability, language))
      .map(([name, type]) => createField(`gl_${name}`, type, precisionOf(type, language)));
    return arrayOf(structOf('gl_PerVertex', fields, NO_POSITION, true), 0);
  };
  declare(
    'in',
    'in',
    vertices,
    inStageWhere((stage) => stage.inputsPerVertexOf !== null),
  );
  declare('out', 'out', vertices, inStage('tess-control'));
}
