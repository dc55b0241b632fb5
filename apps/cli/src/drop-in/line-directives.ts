/**
 * The compiler's positions are those of the text, whatever `#line` says. To learn which of those directives count, the
 * shader is preprocessed again with an `#include` of nothing before each, which the preprocessor follows or skips.
 */

import { blankComments } from '@tepui/base';
import { type CompileOptions, type IncludeResolver, type Location, preprocess } from '@tepui/compiler';

export type Place = Pick<Location, 'path' | 'line' | 'column'>;

interface LineDirective {
  /** Where it stands. */
  path: string;
  line: number;
  number: number;
  /** A file's name, or the number of a source string. */
  name: string | undefined;
}

const LINE_DIRECTIVE = /^[ \t]*#[ \t]*line[ \t]+(\d+)(?:[ \t]+(\d+)|[ \t]*"([^"]*)")?[ \t]*$/;
const PROBE = 'tepui-line-directive:';

function findObeyedDirectives(source: string, options: CompileOptions): LineDirective[] {
  const written: LineDirective[] = [];
  const obeyed = new Set<LineDirective>();
  const withProbes = (path: string, text: string): string => {
    const lines = text.split(/\r\n?|\n/);
    const blanked = blankComments(lines.join('\n')).split('\n');
    const probed = lines.map((line, i) => {
      // A path may hold what looks like a comment.
      const match = /^[ \t]*#/.test(blanked[i]) && (LINE_DIRECTIVE.exec(line) ?? LINE_DIRECTIVE.exec(blanked[i]));
      if (!match) return line;
      written.push({ path, line: i + 1, number: Number(match[1]), name: match[2] ?? match[3] });
      return `#include "${PROBE}${written.length - 1}"\n${line}`;
    });
    return probed.join('\n');
  };
  const include: IncludeResolver = (name, from, system) => {
    const directive = name.startsWith(PROBE) ? written[Number(name.slice(PROBE.length))] : undefined;
    if (directive) {
      obeyed.add(directive);
      return '';
    }
    const found = options.include?.(name, from, system);
    return typeof found === 'object' ? { path: found.path, source: withProbes(found.path, found.source) } : found;
  };
  preprocess(withProbes(options.path ?? '', source), { ...options, include });
  return [...obeyed].sort((a, b) => a.line - b.line);
}

/** Gives the place that `#line` has made of a location. Before GLSL 3.30, a directive numbers its own line. */
export function followLineDirectives(
  source: string,
  options: CompileOptions,
  numbersNextLine: boolean,
): (location: Place) => Place {
  let directives: LineDirective[] | undefined;
  return ({ path, line, column }) => {
    directives ??= findObeyedDirectives(source, options);
    const before = directives.filter((directive) => directive.path === path && directive.line < line);
    const last = before.at(-1);
    if (!last) return { path, line, column };
    return {
      path: before.findLast(({ name }) => name !== undefined)?.name ?? path,
      line: last.number + line - last.line - Number(numbersNextLine),
      column,
    };
  };
}
