/** Rules about a whole stage that need a later stage, or subroutines. */

import {
  implementationsOf,
  LAYOUT_DESCRIPTIONS,
  type StageLayout,
  UNSET,
  walkStatements,
  withoutArrays,
} from '@tepui/glsl-ir';
import type { Stage } from '@tepui/glsl-parser';
import { at, type LinkContext, report, type StageDraft } from '../context';
import type { LinkedStage } from '../program';
import { checkDerivativeGroup } from './check-derivative-group';

type Requirement = readonly [key: keyof StageLayout, example: string];

/** GLSL 4.60 sections 4.4.1 and 4.4.2. */
const REQUIRED_LAYOUTS: Readonly<Partial<Record<Stage, readonly Requirement[]>>> = {
  'tess-control': [['verticesOut', 'layout(vertices = 3) out;']],
  'tess-evaluation': [['inputPrimitive', 'layout(triangles) in;']],
  geometry: [
    ['inputPrimitive', 'layout(triangles) in;'],
    ['outputPrimitive', 'layout(triangle_strip) out;'],
    ['verticesOut', 'layout(max_vertices = 3) out;'],
  ],
  mesh: [
    ['outputPrimitive', 'layout(triangles) out;'],
    ['verticesOut', 'layout(max_vertices = 64) out;'],
    ['primitivesOut', 'layout(max_primitives = 124) out;'],
  ],
  compute: [['workgroupSize', 'layout(local_size_x = 64) in;']],
};

function missingLayouts({ stage, language, layout }: LinkedStage): Requirement[] {
  // A Vulkan workgroup is 1 x 1 x 1 by default.
  if (language.api === 'vulkan' && stage === 'compute') return [];
  return (REQUIRED_LAYOUTS[stage] ?? []).filter(([key]) => layout[key] === undefined);
}

export function checkRequiredLayouts(context: LinkContext, stage: StageDraft): void {
  checkDerivativeGroup(context, stage);
  for (const [key, example] of missingLayouts(stage)) {
    report(context, {
      code: 'missing-layout',
      message: `the ${stage.stage} stage does not declare ${LAYOUT_DESCRIPTIONS[key]}`,
      here: at(stage, stage.main.pos),
      help: `add a declaration such as '${example}'`,
    });
  }
}

/** OpenGL 4.6 section 11.3.4.3: only points can be sent to several streams. */
export function checkStreams(context: LinkContext, stage: StageDraft): void {
  if (stage.layout.outputPrimitive === 'points' || stage.layout.outputPrimitive === undefined) return;
  const layoutPos = stage.shader.layoutPositions.outputPrimitive ?? stage.main.pos;
  for (const fn of stage.functions) {
    walkStatements(fn.body ?? [], (node) => {
      if (node.kind !== 'builtin') return;
      const { operation } = node.signature;
      if (operation !== 'EmitStreamVertex' && operation !== 'EndStreamPrimitive') return;
      const [stream] = node.args;
      if (stream.kind !== 'constant' || stream.values[0] === 0) return;
      report(context, {
        code: 'invalid-stream',
        message: "streams other than 0 need the output primitive 'points'",
        here: at(stage, node.pos, `stream ${stream.values[0]} here`),
        there: at(stage, layoutPos, `'${stage.layout.outputPrimitive}' here`),
      });
    });
  }
}

/** GLSL 4.60 sections 4.4.4 and 6.1.2. */
export function checkSubroutines(context: LinkContext, stage: StageDraft): void {
  const { functions } = stage.shader;
  for (const { variable, active } of stage.globals) {
    const type = withoutArrays(variable.type);
    if (type.kind !== 'subroutine' || !active || implementationsOf(functions, type.name).length > 0) continue;
    const message = `no function implements '${type.name}', the type of subroutine uniform '${variable.name}'`;
    report(context, { code: 'undefined-function', message, here: at(stage, variable.pos) });
  }
  for (const subroutine of functions) {
    if (subroutine.subroutineTypes.length === 0 || !subroutine.body) continue;
    const { name, subroutineIndex } = subroutine;
    const rival = functions.find(
      (other) =>
        other !== subroutine &&
        other.body &&
        (other.name === name || (subroutineIndex !== UNSET && other.subroutineIndex === subroutineIndex)),
    );
    if (!rival) continue;
    const shared = rival.name === name ? 'its name' : `index ${subroutineIndex}`;
    report(context, {
      code: 'duplicate-function',
      message: `subroutine '${name}' shares ${shared} with another function`,
      here: at(stage, subroutine.pos, 'the subroutine'),
      there: at(stage, rival.pos, 'the other function'),
    });
    return;
  }
}
