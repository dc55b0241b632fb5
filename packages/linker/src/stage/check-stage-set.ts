/** Which shaders can make a program: OpenGL 4.6 and OpenGL ES 3.2, section 7.3. */

import { NO_POSITION } from '@tepui/base';
import type { Shader } from '@tepui/glsl-ir';
import type { Stage } from '@tepui/glsl-parser';
import { canLinkStages, describeVersion, STAGE_INFO, STAGES } from '@tepui/glsl-parser';
import { at, type LinkContext, type Place, report } from '../context';

/** No one declaration is at fault in these errors, so they point at the entry point. */
function placeOf(shader: Shader, label: string): Place {
  const pos = (shader.functions.find((fn) => fn.name === 'main') ?? shader.functions[0])?.pos;
  return at(shader, pos ?? NO_POSITION, label);
}

function checkLanguages(context: LinkContext, [first, ...others]: readonly Shader[]): void {
  const ours = first.language;
  for (const other of others) {
    const theirs = other.language;
    const mixesVulkan = (ours.api === 'vulkan') !== (theirs.api === 'vulkan');
    const mixesVersions = ours.es !== theirs.es || (ours.es && ours.version !== theirs.version);
    if (!mixesVulkan && (!mixesVersions || ours.api === 'vulkan')) continue;
    const [a, b] = [ours, theirs].map(
      (language) => `${language.api === 'vulkan' ? 'Vulkan ' : ''}${describeVersion(language)}`,
    );
    report(context, {
      code: 'version-mismatch',
      message: `a ${a} shader cannot be linked with a ${b} one`,
      here: placeOf(first, `${a} here`),
      there: placeOf(other, `${b} here`),
    });
    return;
  }
}

/** The stages that each needs beside it, and those that it needs only in GLSL ES. */
const COMPANIONS: Readonly<Partial<Record<Stage, { always?: readonly Stage[]; es?: readonly Stage[] }>>> = {
  vertex: { es: ['fragment'] },
  'tess-control': { always: ['vertex', 'tess-evaluation'] },
  'tess-evaluation': { always: ['vertex'], es: ['tess-control'] },
  geometry: { always: ['vertex'] },
  fragment: { es: ['vertex'] },
};

function checkCompanions(context: LinkContext, present: ReadonlyMap<Stage, Shader>): void {
  for (const when of context.es ? (['always', 'es'] as const) : (['always'] as const)) {
    for (const stage of STAGES) {
      const shader = present.get(stage);
      const needed = shader && COMPANIONS[stage]?.[when]?.find((other) => !present.has(other));
      if (!needed) continue;
      report(context, {
        code: 'missing-stage',
        message: `a program with a ${stage} shader needs a ${needed} shader too`,
        here: placeOf(shader, ''),
        help: 'to leave the stage out, link the program as separable',
      });
      return;
    }
  }
}

export function checkStageSet(context: LinkContext, shaders: readonly Shader[]): void {
  checkLanguages(context, shaders);
  const seen = new Map<Stage, Shader>();
  for (const shader of shaders) {
    const earlier = seen.get(shader.stage);
    seen.set(shader.stage, shader);
    if (!earlier || (!context.es && earlier !== shader)) continue;
    const message =
      earlier === shader
        ? `the same ${shader.stage} shader is given twice`
        : `GLSL ES allows only one ${shader.stage} shader in a program`;
    report(context, {
      code: 'duplicate-stage',
      message,
      here: placeOf(shader, 'the second'),
      there: placeOf(earlier, 'the first'),
    });
  }
  if (context.families.laterStages?.refuseMixedStages(context, shaders)) return;
  if (!context.separable && context.api !== 'vulkan') checkCompanions(context, seen);
}

/** Returns whether the shaders are of different kinds of pipeline. */
export function refuseMixedStages(context: LinkContext, shaders: readonly Shader[]): boolean {
  // The message starts with the one that does not draw.
  const odd =
    shaders.findLast(({ stage }) => STAGE_INFO[stage].pipeline !== 'graphics') ??
    shaders.find(({ stage }) => STAGE_INFO[stage].primitivesFrom === 'meshes');
  const other = odd && shaders.find(({ stage }) => !canLinkStages(stage, odd.stage));
  if (!other) return false;
  report(context, {
    code: 'mixed-stages',
    message: `a ${odd.stage} shader cannot be linked with a ${other.stage} shader`,
    here: placeOf(odd, `the ${odd.stage} shader`),
    there: placeOf(other, `the ${other.stage} shader`),
  });
  return true;
}

/** A library's shaders are merged into one, in ES too. */
export function checkLibrarySet(context: LinkContext, shaders: readonly Shader[]): void {
  checkLanguages(context, shaders);
  const [first] = shaders;
  const other = shaders.find(({ stage }) => stage !== first.stage);
  if (!other) return;
  const [here, there] = [other, first].map((shader) => placeOf(shader, `a ${shader.stage} shader`));
  report(context, { code: 'mixed-stages', message: "a library's shaders must all be of one stage", here, there });
}
