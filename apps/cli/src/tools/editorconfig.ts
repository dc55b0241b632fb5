import { resolve } from 'node:path';
import type { FormatStyle } from '@tepui/language-service';
import { parseSync } from 'editorconfig-without-wasm';

/** What the `.editorconfig` files above a file say of it. As their format asks, a value that means nothing is ignored. */
export function readStyle(path: string): Partial<FormatStyle> {
  const properties: Record<string, unknown> = { ...parseSync(resolve(path)) };
  const { indent_style, indent_size, tab_width, max_line_length, end_of_line, insert_final_newline } = properties;
  const sizes = indent_style === 'tab' ? [tab_width, indent_size] : [indent_size, tab_width];
  const width = max_line_length === 'off' ? Number.POSITIVE_INFINITY : max_line_length;
  return {
    indentStyle: (['space', 'tab'] as const).find((style) => style === indent_style),
    indentSize: sizes.find((size) => typeof size === 'number'),
    maxLineLength: typeof width === 'number' ? width : undefined,
    endOfLine: (['lf', 'crlf', 'cr'] as const).find((end) => end === end_of_line),
    insertFinalNewline: insert_final_newline !== false,
  };
}
