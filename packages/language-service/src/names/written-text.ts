/** The text of a reading as it was written, before the preprocessor. Lexemes here start at the compiler's positions. */
import { appendTo, getOrMake, type Position, type SourceFile } from '@tepui/base';
import type { MacroUse, TolerantParse } from '@tepui/glsl-parser';
import {
  type Branch,
  branchesOf,
  type Directive,
  type Lexeme,
  type MacroParts,
  type Outline,
  outlineOf,
  partsOfDefine,
} from '../reading/outline';

export interface Define extends MacroParts {
  readonly file: SourceFile;
  readonly directive: Directive;
}

export interface WrittenText {
  readonly outlines: ReadonlyMap<SourceFile, Outline>;
  /** Of all the files, by positions, and the inner ones first. */
  readonly branches: readonly Branch[];
  /** In any branch, by the macro's name. */
  readonly defines: ReadonlyMap<string, readonly Define[]>;
  /** By the position of the call. The first is the macro that is written there. */
  readonly uses: ReadonlyMap<Position, readonly MacroUse[]>;
}

export function moved({ text, start, end }: Lexeme, { base }: SourceFile): Lexeme {
  return { text, start: base + start, end: base + end };
}

function survey({ locator, macroUses }: TolerantParse): WrittenText {
  const outlines = new Map(locator.files.map((file) => [file, outlineOf(file.text)]));
  const defines = new Map<string, Define[]>();
  for (const [file, { directives }] of outlines) {
    for (const directive of directives) {
      const parts = directive.name === 'define' && partsOfDefine(file.text, directive);
      if (!parts) continue;
      const [parameters, body] = [parts.parameters, parts.body].map((list) => list.map((each) => moved(each, file)));
      appendTo(defines, parts.name.text, { name: moved(parts.name, file), parameters, body, file, directive });
    }
  }
  const uses = new Map<Position, MacroUse[]>();
  for (const use of macroUses) appendTo(uses, use.pos, use);
  const branches = [...outlines].flatMap(([{ text, base }, { directives }]) =>
    branchesOf(directives, text.length).map((each) => ({
      ...each,
      start: base + each.start,
      end: base + each.end,
      opening: base + each.opening,
    })),
  );
  return { outlines, branches, defines, uses };
}

const surveys = new WeakMap<TolerantParse, WrittenText>();

export function writtenTextOf(parsed: TolerantParse): WrittenText {
  return getOrMake(surveys, parsed, () => survey(parsed));
}
