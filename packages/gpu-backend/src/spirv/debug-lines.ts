import type { Position } from '@tepui/base';
import type { Module } from './module';
import { withString } from './section';
import { Op } from './spec';

/** An instruction holds fewer than 65,536 words, and the end of a path says the most. */
const LONGEST_PATH = 4096;

/** Says which line of which file the next instructions come from. */
export function markLine(m: Module, pos: Position): void {
  const location = m.shader.locator.locate(pos);
  if (!location) return;
  let file = m.files.get(location.path);
  if (file === undefined) {
    file = m.id();
    m.files.set(location.path, file);
    m.strings.add(Op.String, withString([file], location.path.slice(-LONGEST_PATH)));
  }
  // A mark lasts until its block ends.
  const mark = `${m.label} ${file} ${location.line}`;
  if (mark !== m.lastMark) m.code.add(Op.Line, [file, location.line, 0]);
  m.lastMark = mark;
}
