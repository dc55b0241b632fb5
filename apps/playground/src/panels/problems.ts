import type { Diagnostic, Location } from '@tepui/compiler';
import { byId, create } from '../dom';
import type { Build } from '../pipeline/build';
import { EDITED_STAGES } from '../sources';
import { showStatus } from './status';

function countOf(diagnostics: readonly Diagnostic[], severity: Diagnostic['severity']): string[] {
  const count = diagnostics.filter((diagnostic) => diagnostic.severity === severity).length;
  return count === 0 ? [] : [`${count} ${severity}${count === 1 ? '' : 's'}`];
}

export function showProblems(
  { artifacts, milliseconds, isCold, dialectName }: Build,
  diagnostics: readonly Diagnostic[],
  reveal: (location: Location) => void,
): void {
  const success = artifacts
    ? [`Compiled and linked in ${milliseconds.toFixed(1)} ms${isCold ? ' from a cold start' : ''}`]
    : [];
  const summary = [
    ...success,
    ...(dialectName ? [`read as ${dialectName}`] : []),
    ...countOf(diagnostics, 'error'),
    ...countOf(diagnostics, 'warning'),
  ];
  showStatus(
    summary.join(', ').replace(/^read/, 'Read'),
    diagnostics.some(({ severity }) => severity === 'error') ? 'error' : 'success',
  );
  const item = (className: string, message: string, location?: Location): HTMLElement => {
    const place = location && `${location.path}:${location.line}:${location.column}`;
    const jump =
      location && EDITED_STAGES.some((stage) => stage === location.path)
        ? [create('button', { type: 'button', onclick: () => reveal(location) }, `${place}`)]
        : [];
    return create('li', { className }, ...jump, message);
  };
  byId('diagnostics', HTMLElement).replaceChildren(
    ...diagnostics.flatMap(({ severity, message, label, location, notes }) => [
      item(severity, label ? `${message}: ${label}` : message, location),
      ...notes.map((note) => item('note', note.message, note.location)),
    ]),
  );
}
