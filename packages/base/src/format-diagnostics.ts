import type { Diagnostic, Location } from './diagnostic';
import { SourceFile } from './source-file';

export interface FormatOptions {
  /** Code frames (the default), or one `file:line:column:` line for each message, as editors and CI read them. */
  style?: 'frames' | 'short';
  /** Adds ANSI colours. */
  color?: boolean;
  /** The text of a file by its path, for diagnostics that went through JSON or a worker and so lost their lines. */
  sources?: (path: string) => string | undefined;
}

type Paint = (color: number, text: string) => string;

const BOLD = 1;
const RED = 31;
const YELLOW = 33;
const BLUE = 34;
const CYAN = 36;

/** Characters of a line that a frame shows, and how many of them come before the span in a longer line. */
const FRAME_WIDTH = 120;
const LEAD = 40;

/** Replaces what a terminal would obey or what would reorder a line: control characters and direction marks. */
export function printable(text: string): string {
  return text.replace(/[\t\v\f]/g, ' ').replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, '\ufffd');
}

function shown(text: string): string {
  return printable(text.replaceAll('\t', '    '));
}

/** Terminal cells: combining marks take none, and East Asian characters and emoji take two. */
function widthOf(text: string): number {
  const wide =
    /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u303f\uff01-\uff60]/gu;
  return [...shown(text).replace(/\p{M}/gu, '').replace(wide, '  ')].length;
}

function place({ path, line, column }: Location): string {
  return `${printable(path)}:${line}:${column}`;
}

/** A line cut to fit, in three parts: before the span, the span, and after it. */
function splitLine(text: string, { line, column, endLine, endColumn }: Location): [string, string, string] {
  const start = column - 1;
  const from = text.length > FRAME_WIDTH ? Math.max(0, start - LEAD) : 0;
  const to = Math.min(text.length, from + FRAME_WIDTH);
  const end = endLine === line ? Math.min(endColumn - 1, to) : to;
  return [
    (from > 0 ? '…' : '') + text.slice(from, start),
    text.slice(start, end),
    text.slice(end, to) + (to < text.length ? '…' : ''),
  ];
}

function formatFrames(diagnostic: Diagnostic, paint: Paint, lineOf: (at: Location) => string | undefined): string[] {
  const { severity, code, message, location, label, notes } = diagnostic;
  const color = severity === 'error' ? RED : YELLOW;
  const digits = Math.max(...[diagnostic, ...notes].map((part) => String(part.location?.line ?? 0).length));
  const margin = ' '.repeat(digits);
  const lines = [`${paint(color, `${severity}[${printable(code)}]`)}${paint(BOLD, `: ${printable(message)}`)}`];

  const addFrame = (at: Location, caption: string | undefined, caretColor: number): void => {
    const text = lineOf(at);
    const tail = caption ? ` ${printable(caption)}` : '';
    lines.push(`${margin} ${paint(BLUE, '┌─')} ${place(at)}${text === undefined && caption ? `:${tail}` : ''}`);
    if (text === undefined) return;
    const [before, span, after] = splitLine(text, at);
    const carets = paint(caretColor, '^'.repeat(Math.max(1, widthOf(span))) + tail);
    lines.push(`${paint(BLUE, `${String(at.line).padStart(digits)} │`)} ${shown(before + span + after)}`.trimEnd());
    lines.push(`${margin} ${paint(BLUE, '│')} ${' '.repeat(widthOf(before))}${carets}`);
  };

  if (location) addFrame(location, label, color);
  for (const note of notes) if (note.location) addFrame(note.location, note.message, CYAN);
  for (const note of notes) {
    if (note.location) continue;
    const help = note.message.split('\n').map(printable).join(`\n${margin}         `);
    lines.push(`${margin} ${paint(BLUE, '=')} ${paint(BOLD, 'help:')} ${help}`);
  }
  return lines;
}

function formatShort({ severity, code, message, location, notes }: Diagnostic, paint: Paint): string[] {
  const line = (at: Location | undefined, color: number, kind: string, text: string): string =>
    `${at ? `${paint(BOLD, place(at))}: ` : ''}${paint(color, kind)}: ${printable(text.replace(/\s*\n\s*/g, ' '))}`;
  return [
    line(location, severity === 'error' ? RED : YELLOW, severity, `${message} [${code}]`),
    ...notes.map((note) => line(note.location ?? location, CYAN, 'note', note.message)),
  ];
}

/** Diagnostics as text for people, without a final newline. Nothing from a shader or a path can steer a terminal. */
export function formatDiagnostics(diagnostics: readonly Diagnostic[], options: FormatOptions = {}): string {
  const paint: Paint = (color, text) => (options.color ? `\u001b[${color}m${text}\u001b[0m` : text);
  if (options.style === 'short') return diagnostics.flatMap((each) => formatShort(each, paint)).join('\n');

  const files = new Map<string, SourceFile | undefined>();
  const lineOf = ({ path, line, lineText }: Location): string | undefined => {
    if (lineText !== undefined) return lineText;
    if (!files.has(path)) {
      const source = options.sources?.(path);
      files.set(path, source === undefined ? undefined : new SourceFile(path, source, 0));
    }
    return files.get(path)?.lineText(line);
  };
  return diagnostics.map((each) => formatFrames(each, paint, lineOf).join('\n')).join('\n\n');
}
