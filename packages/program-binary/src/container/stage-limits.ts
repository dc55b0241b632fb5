/** The `gl_Max*` limits that each stage was compiled with, which need not be those that the program was linked with. */
import type { ResourceLimits } from '@tepui/glsl-ir';
import type { LinkedStage, Program } from '@tepui/linker';
import { invalid } from '../bytes/bad-binary';
import { ByteReader } from '../bytes/byte-reader';
import { ByteWriter } from '../bytes/byte-writer';
import { limitsFrom } from '../decode/records';
import { changedLimits } from '../encode/program';
import {
  DEVICE_SECTION,
  EXPORTS_SECTION,
  INFERRED_API_SECTION,
  LIMITS_SECTION,
  PROGRAM_SECTION,
} from '../format/codes';
import type { Sections } from './container';
import { EMITTED_PREFIX, isObject } from './emitted-code';

export function addStageLimits(sections: Sections, { stages }: Program): void {
  const records = stages.flatMap(({ resourceLimits, language }) =>
    resourceLimits ? [Object.fromEntries(changedLimits(resourceLimits, language))] : [],
  );
  if (records.length < stages.length) return;
  const out = new ByteWriter();
  out.text(JSON.stringify(records));
  sections.set(LIMITS_SECTION, out.finish());
}

const FIRST_SECTIONS = [PROGRAM_SECTION, INFERRED_API_SECTION, DEVICE_SECTION, EXPORTS_SECTION];

/** Only the stages of a binary that version 1.0 could have written are left without limits, and so get its looser rules. */
export function withStageLimits(stages: LinkedStage[], sections: Sections, linkedWith: ResourceLimits): LinkedStage[] {
  const section = sections.get(LIMITS_SECTION);
  if (!section) {
    const isOld = [...sections.keys()].every(
      (name) => FIRST_SECTIONS.includes(name) || name.startsWith(EMITTED_PREFIX),
    );
    return isOld ? stages : stages.map((stage) => ({ resourceLimits: linkedWith, ...stage }));
  }
  const records = new ByteReader(section).json();
  if (!Array.isArray(records) || records.length !== stages.length || !records.every(isObject))
    invalid(`the section '${LIMITS_SECTION}' does not have a record for each stage`);
  return stages.map((stage, i) => ({
    resourceLimits: limitsFrom(Object.entries(records[i]), stage.language),
    ...stage,
  }));
}
