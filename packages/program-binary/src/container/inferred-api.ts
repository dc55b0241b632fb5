/** Which stages were compiled with no API named, and so keep WebGL's guarantees though their API is `gles`. */
import { isForWeb, isWebGl } from '@tepui/glsl-parser';
import type { LinkedStage, Program } from '@tepui/linker';
import { invalid } from '../bytes/bad-binary';
import { INFERRED_API_SECTION } from '../format/codes';
import type { Sections } from './container';

export function addInferredApis(sections: Sections, { stages }: Program): void {
  const flags = stages.map(({ language }) => Number(isForWeb(language) && !isWebGl(language)));
  if (flags.includes(1)) sections.set(INFERRED_API_SECTION, Uint8Array.from(flags));
}

export function withInferredApis(stages: LinkedStage[], sections: Sections): LinkedStage[] {
  const flags = sections.get(INFERRED_API_SECTION);
  if (!flags) return stages;
  if (flags.length !== stages.length || flags.some((flag) => flag > 1))
    invalid(`the section '${INFERRED_API_SECTION}' does not have a flag for each stage`);
  const marked = (stage: LinkedStage, i: number): LinkedStage =>
    flags[i] ? { ...stage, language: { ...stage.language, isApiInferred: true } } : stage;
  return stages.map(marked);
}
