/** A writer puts marks in its text, since it does not know where a piece will end up. They become the map. */

import { getOrMake, type Locator, NO_POSITION, type Position } from '@tepui/base';

/** ECMA-426. It has no `sourcesContent`. */
export interface SourceMapV3 {
  version: 3;
  /** The paths that diagnostics use. */
  sources: string[];
  names: string[];
  mappings: string;
}

/** No name or literal can hold it. */
const MARK = '\0';
const BASE_64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** Says that what follows, up to the next mark or empty line, was written at `pos`. */
export function markOf(pos: Position): string {
  return pos === NO_POSITION ? '' : MARK + pos + MARK;
}

/** Five bits to a digit, lowest first, with the sign in the lowest bit. */
function quantity(value: number): string {
  let text = '';
  for (let rest = value < 0 ? (-value << 1) | 1 : value << 1; rest > 0 || text === ''; rest >>>= 5)
    text += BASE_64[(rest & 31) | (rest > 31 ? 32 : 0)];
  return text;
}

/** Joins texts with line breaks. Each has the positions of a shader of its own. */
export function extractSourceMap(texts: readonly (readonly [marked: string, locator: Locator])[]): {
  code: string;
  sourceMap: SourceMapV3;
} {
  const sources = new Map<string, number>();
  const lines: string[] = [];
  const groups: string[] = [];
  // Each field of a segment is relative to that of the segment before.
  let previous = [0, 0, 0, 0];
  let pos = NO_POSITION;
  const markedLines = texts.flatMap(([marked, locator]) => marked.split('\n').map((text) => [text, locator] as const));
  for (const [markedLine, locator] of markedLines) {
    const segments: string[] = [];
    let line = '';
    previous[0] = 0;
    if (markedLine === '') pos = NO_POSITION;
    for (const [i, piece] of markedLine.split(MARK).entries()) {
      if (i % 2 === 1) {
        pos = Number(piece);
        continue;
      }
      const location = piece !== '' && locator.locate(pos);
      if (location) {
        const source = getOrMake(sources, location.path, () => sources.size);
        const fields = [line.length, source, Math.max(location.line - 1, 0), location.column - 1];
        segments.push(fields.map((field, j) => quantity(field - previous[j])).join(''));
        previous = fields;
      }
      line += piece;
    }
    lines.push(line);
    groups.push(segments.join());
  }
  return {
    code: lines.join('\n'),
    sourceMap: { version: 3, sources: [...sources.keys()], names: [], mappings: groups.join(';') },
  };
}
