/** For what is told of GLSL without parsing it. A comment that is not closed runs to the end. */
const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;

/** Each comment becomes one space, as in the preprocessor. */
export function withoutComments(source: string): string {
  return source.replace(COMMENT, ' ');
}

/** Comments become spaces, so that offsets and lines stay as they were. */
export function blankComments(source: string): string {
  return source.replace(COMMENT, (comment) => comment.replace(/.+/g, (line) => ' '.repeat(line.length)));
}
