/** The comments that turn rules off, which are read from the author's own file. */
import { countUpTo } from '@tepui/base';

const COMMENT = /(?:\/\/|\/\*)[ \t]*tepui-(disable-next-line|disable-line|disable|enable)(?![\w-])(.*?)(?:--|\*\/|$)/gm;

/** Tells whether a rule is silenced for what starts at an offset. */
export type Silence = (code: string, offset: number) => boolean;

export function silenceIn(source: string): Silence {
  const comments = Array.from(source.matchAll(COMMENT), ({ 1: action, 2: list, index }) => ({
    action,
    codes: list.match(/[a-z][a-z-]*/g),
    index,
  }));
  if (comments.length === 0) return () => false;
  const lineEnds = Array.from(source.matchAll(/\r\n?|\n/g), ({ index }) => index);
  return (code, offset) => {
    let isOff = false;
    for (const { action, codes, index } of comments) {
      if (codes?.some((each) => each === code) === false) continue;
      const linesLater = countUpTo(lineEnds, offset) - countUpTo(lineEnds, index);
      if (action === 'disable' || action === 'enable') isOff = index < offset ? action === 'disable' : isOff;
      else if (linesLater === (action === 'disable-line' ? 0 : 1)) return true;
    }
    return isOff;
  };
}
