import { marked } from 'marked';

export interface Example {
  code: string;
  /** The comment lines that end it. */
  prints: string[];
}

// The examples for bundlers and browsers are run by the tests of the apps and of `tools/conformance`.
const RUN_ELSEWHERE = /^apps\/|^tools\/|^docs\/(bundlers|cli|webgl-to-webgpu)\.md$/;

export const runsInNode = (page: string): boolean => !RUN_ELSEWHERE.test(page);

/** The `js` blocks of a page. */
export function examplesIn(markdown: string): Example[] {
  const examples: Example[] = [];
  marked.walkTokens(marked.lexer(markdown), (token) => {
    if (token.type !== 'code' || token.lang !== 'js') return;
    const closingComments = /(?:\n\/\/ .*)*$/.exec(token.text)?.[0] ?? '';
    examples.push({ code: token.text, prints: closingComments.split('\n// ').slice(1) });
  });
  return examples;
}
