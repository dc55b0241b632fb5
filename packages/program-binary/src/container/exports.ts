/** What a library exports. Its `program` section is that of any stage, with an empty `main`. */
import type { LinkedStage, Program } from '@tepui/linker';
import { invalid } from '../bytes/bad-binary';
import { ByteReader } from '../bytes/byte-reader';
import { ByteWriter } from '../bytes/byte-writer';
import { EXPORTS_SECTION } from '../format/codes';
import type { Sections } from './container';

export function addExports(sections: Sections, { stages: [{ exports, functions }] }: Program): void {
  if (!exports) return;
  const indices = new Map(functions.map((fn, index) => [fn, index]));
  const out = new ByteWriter();
  out.text(JSON.stringify(exports.map((item) => [indices.get(item.function), item.signature, item.uniqueName])));
  sections.set(EXPORTS_SECTION, out.finish());
}

export function withExports(stages: LinkedStage[], sections: Sections): LinkedStage[] {
  const section = sections.get(EXPORTS_SECTION);
  if (!section) return stages;
  const refuse = (): never => invalid(`the section '${EXPORTS_SECTION}' does not list functions of a lone stage`);
  const records = new ByteReader(section).json();
  if (!Array.isArray(records) || records.length === 0 || stages.length !== 1) return refuse();
  const [stage] = stages;
  const unclaimed = new Map(stage.functions.slice(0, -1).entries());
  const exports = records.map((record: unknown) => {
    const [index, signature, uniqueName] = Array.isArray(record) ? record : refuse();
    const fn = unclaimed.get(index);
    unclaimed.delete(index);
    if (!fn || typeof signature !== 'string' || typeof uniqueName !== 'string') return refuse();
    return { function: fn, signature, uniqueName };
  });
  return [{ exports, ...stage }];
}
