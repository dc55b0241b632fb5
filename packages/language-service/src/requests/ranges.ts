/** The requests that mark stretches of a file: for colour, for folding, and as inactive. */
import type { SourceFile } from '@tepui/base';
import type { FoldingRange, Range, SemanticToken } from '../answers';
import { kindOf, type Meaning } from '../names/meaning';
import { occurrencesOf } from '../names/occurrences';
import type { Workspace } from '../project/workspace';
import { branchesOf, codeIn, outlineOf } from '../reading/outline';
import type { Reading } from '../reading/read-shader';

const READ_ONLY_MODES = ['in', 'uniform', 'system-value'];

function isReadonly(meaning: Meaning): boolean {
  return meaning.kind === 'variable' && (meaning.variable.isConst || READ_ONLY_MODES.includes(meaning.variable.mode));
}

function inOrder<Item extends Range>(items: readonly Item[]): Item[] {
  return [...new Map(items.toReversed().map((item) => [item.start, item])).values()].sort((a, b) => a.start - b.start);
}

export function listSemanticTokens(workspace: Workspace, path: string): SemanticToken[] {
  const occurrences = workspace.readingsOf(path).flatMap(occurrencesOf);
  return inOrder(
    occurrences.flatMap(({ place, meaning, isDeclaration, identity }) => {
      if (place?.path !== path) return [];
      const { start, end } = place;
      return {
        start,
        end,
        kind: kindOf(meaning),
        isDeclaration,
        isBuiltin: !identity,
        isReadonly: isReadonly(meaning),
      };
    }),
  );
}

function foldsIn(text: string): FoldingRange[] {
  const { comments, directives } = outlineOf(text);
  const folds: FoldingRange[] = [];
  for (const { start, end, isClosed } of branchesOf(directives, text.length))
    if (isClosed) folds.push({ start, end, kind: 'branch' });
  const open: number[] = [];
  for (const lexeme of codeIn(text)) {
    if (lexeme.text === '{') open.push(lexeme.start);
    const start = lexeme.text === '}' ? open.pop() : undefined;
    if (start !== undefined) folds.push({ start, end: lexeme.start, kind: 'code' });
  }
  // Comments on lines that follow one another fold as one.
  let run: Range | undefined;
  for (const [index, comment] of comments.entries()) {
    run = { start: run?.start ?? comment.start, end: comment.end };
    const next = comments[index + 1];
    if (next && /^\r?\n[ \t]*$/.test(text.slice(comment.end, next.start))) continue;
    folds.push({ kind: 'comment', ...run });
    run = undefined;
  }
  return folds.filter(({ start, end }) => text.lastIndexOf('\n', end - 1) > start);
}

function rangeIn(path: string, { parsed, texts }: Reading, pos: number, end: number): Range | undefined {
  const place = parsed && texts.placeOf(parsed.locator, pos, end);
  return place?.path === path ? { start: place.start, end: place.end } : undefined;
}

function filesOf(path: string, { parsed, texts }: Reading): SourceFile[] {
  const holdsPath = (file: SourceFile): boolean =>
    file.path === path || (texts.mapped(file.path)?.origins.some((origin) => origin.path === path) ?? false);
  return parsed?.locator.files.filter(holdsPath) ?? [];
}

export function listFoldingRanges(workspace: Workspace, path: string): FoldingRange[] {
  const readings = workspace.readingsOf(path);
  // The text of a file that is all GLSL needs no reading, which a bad `#version` would stop.
  const takesWhole = ({ job: { shader }, inclusions }: Reading): boolean =>
    (typeof shader.source === 'string' && shader.path === path) || inclusions.some((each) => each.path === path);
  if (readings.some(takesWhole)) return inOrder(foldsIn(workspace.read(path) ?? ''));
  const folds = readings.flatMap((reading) =>
    filesOf(path, reading).flatMap(({ text, base }) =>
      foldsIn(text).flatMap(({ start, end, kind }) => {
        const range = rangeIn(path, reading, base + start, base + end);
        return range ? { kind, ...range } : [];
      }),
    ),
  );
  return inOrder(folds);
}

/** The parts of a file that a reading leaves out, but for what a second inclusion skips behind the file's guard. */
function skippedIn(path: string, reading: Reading): Range[] {
  const { parsed } = reading;
  const starts = parsed?.defines.flatMap((pos) => rangeIn(path, reading, pos, pos)?.start ?? []) ?? [];
  const ranges = parsed?.skipped.flatMap(({ pos, end }) => (end > pos && rangeIn(path, reading, pos, end)) || []) ?? [];
  return ranges.filter(({ start, end }) => !starts.some((at) => start <= at && at < end));
}

export function listInactiveRanges(workspace: Workspace, path: string): Range[] {
  const readings = workspace.readingsOf(path).map((reading) => ({ reading, skipped: skippedIn(path, reading) }));
  const isInactive = (range: Range): boolean =>
    readings.every(({ skipped }) => skipped.some(({ start, end }) => start <= range.start && range.end <= end));
  return inOrder(readings.flatMap(({ skipped }) => skipped).filter(isInactive));
}
