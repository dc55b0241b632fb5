import { readSourceTree, type SourceTree, type Trivia, tokensOf } from '@tepui/glsl-parser/source-tree';

const BLANKS = ['', ' ', '  ', '\t', '     ', ' \t '];

/** A copy with the same lines, and other space before, between and after their tokens. Comments stay as they are. */
export function respace(source: string): string {
  let state = source.length;
  const blank = (least: number): string => {
    state = (Math.imul(state, 1103515245) + 12345) >>> 1;
    return BLANKS[least + ((state >>> 8) % (BLANKS.length - least))];
  };
  const change = (trivia: Trivia): string => {
    if (trivia.kind === 'branch') return changeTree(trivia.tree);
    if (trivia.kind === 'comment') return trivia.text;
    if (trivia.kind === 'directive')
      return /["<]|\/[/*]/.test(trivia.text) ? trivia.text : trivia.text.replace(/[ \t]+/g, () => blank(1));
    if (/[\\\ufeff]/.test(trivia.text)) return trivia.text;
    return trivia.text.replace(/[ \t]*(\r?\n)[ \t]*|[ \t]+/g, (_, end?: string) => (end ? end + blank(0) : blank(1)));
  };
  const changeTree = ({ root }: SourceTree): string =>
    tokensOf(root)
      .map(({ leading, text }) => (leading.length > 0 ? leading.map(change).join('') : blank(0)) + text)
      .join('');
  return changeTree(readSourceTree(source));
}
