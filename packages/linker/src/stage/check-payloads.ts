/** Rules about whole ray tracing, task and mesh stages. */

import { isPayload, PAYLOADS, type Primitive, type Type, type Variable } from '@tepui/glsl-ir';
import { at, type LinkContext, report, type StageDraft } from '../context';
import { describeVariable } from '../variables';

const INDICES: Readonly<Record<string, Primitive>> = {
  gl_PrimitivePointIndicesEXT: 'points',
  gl_PrimitiveLineIndicesEXT: 'lines',
  gl_PrimitiveTriangleIndicesEXT: 'triangles',
};

function checkIndices(context: LinkContext, mesh: StageDraft): void {
  const { outputPrimitive } = mesh.layout;
  for (const { variable, active } of mesh.globals) {
    const primitive = active && variable.builtin && INDICES[variable.name];
    if (!primitive || !outputPrimitive || primitive === outputPrimitive) continue;
    report(context, {
      code: 'conflicting-outputs',
      message: `'${variable.name}' needs the output primitive '${primitive}'`,
      here: at(mesh, variable.pos, 'used here'),
      there: at(mesh, mesh.shader.layoutPositions.outputPrimitive ?? mesh.main.pos, `'${outputPrimitive}' here`),
    });
  }
}

/** What only one variable of a stage can be, if anything. */
function soleRole({ mode, qualifiers }: Variable): string | undefined {
  if (qualifiers.shaderRecord) return 'shaderRecordEXT';
  return isPayload(mode) && !PAYLOADS[mode].isOutgoing ? mode : undefined;
}

function checkSoleVariables(context: LinkContext, stage: StageDraft): void {
  const firsts = new Map<string, Variable>();
  for (const { variable, active } of stage.globals) {
    const role = active && soleRole(variable);
    if (!role) continue;
    const first = firsts.get(role);
    if (!first) firsts.set(role, variable);
    else
      report(context, {
        code: 'too-many-resources',
        message: `a stage can use only one '${role}' variable`,
        here: at(stage, variable.pos, 'the second'),
        there: at(stage, first.pos, 'the first'),
      });
  }
}

function checkIdlePayloads(context: LinkContext, stage: StageDraft): void {
  for (const { variable, active } of stage.globals) {
    const { mode, pos } = variable;
    if (!active || !isPayload(mode) || PAYLOADS[mode].idleIn !== stage.stage) continue;
    const message = `the ${stage.stage} stage cannot use a '${mode}' variable`;
    const help = "for the payload of the ray that it was called for, write 'rayPayloadInEXT'";
    report(context, { code: 'misplaced-qualifier', message, here: at(stage, pos), help });
  }
}

/** Names do not matter to Vulkan. */
function haveOneShape(a: Type, b: Type): boolean {
  if (a.kind === 'array' && b.kind === 'array') return a.length === b.length && haveOneShape(a.element, b.element);
  if (a.kind !== 'struct' || b.kind !== 'struct') return a === b;
  return a.fields.length === b.fields.length && a.fields.every(({ type }, i) => haveOneShape(type, b.fields[i].type));
}

function checkTask(context: LinkContext, task: StageDraft, next: StageDraft): void {
  if (next.stage !== 'mesh') {
    const message = `a program with a task and a ${next.stage} shader needs a mesh shader too`;
    report(context, { code: 'missing-stage', message, here: at(task, task.main.pos) });
    return;
  }
  const [given, taken] = [task, next].map(({ globals }) =>
    globals.find(({ variable }) => variable.mode === 'taskPayloadSharedEXT'),
  );
  if (!taken?.active || (given && haveOneShape(given.variable.type, taken.variable.type))) return;
  report(context, {
    code: 'type-mismatch',
    message: `the task shader has no payload of the same type as ${describeVariable(taken.variable)}`,
    here: at(next, taken.variable.pos, `'${taken.variable.type.name}' here`),
    there: given
      ? at(task, given.variable.pos, `'${given.variable.type.name}' here`)
      : at(task, task.main.pos, 'none here'),
  });
}

export function checkPayloads(context: LinkContext, stages: readonly StageDraft[]): void {
  if (context.api !== 'vulkan') return;
  for (const [i, stage] of stages.entries()) {
    checkSoleVariables(context, stage);
    checkIdlePayloads(context, stage);
    if (stage.stage === 'mesh') checkIndices(context, stage);
    else if (stage.stage === 'task' && i + 1 < stages.length) checkTask(context, stage, stages[i + 1]);
  }
}
