import type { Diagnostic, Location } from '@tepui/compiler';
import { byId, create } from '../dom';
import type { Build } from '../pipeline/build';

export function showStatus(text: string, className: 'error' | 'success'): void {
  Object.assign(byId('status', HTMLElement), { textContent: text, className });
}

function countOf(diagnostics: readonly Diagnostic[], severity: Diagnostic['severity']): string[] {
  const count = diagnostics.filter((diagnostic) => diagnostic.severity === severity).length;
  return count === 0 ? [] : [`${count} ${severity}${count === 1 ? '' : 's'}`];
}

export function showProblems(
  { diagnostics, artifacts, milliseconds, isCold }: Build,
  reveal: (location: Location) => void,
): void {
  const success = artifacts
    ? [`Compiled and linked in ${milliseconds.toFixed(1)} ms${isCold ? ' from a cold start' : ''}`]
    : [];
  const summary = [...success, ...countOf(diagnostics, 'error'), ...countOf(diagnostics, 'warning')];
  showStatus(summary.join(', '), diagnostics.some(({ severity }) => severity === 'error') ? 'error' : 'success');
  const item = (className: string, message: string, location?: Location): HTMLElement => {
    const place = location && `${location.path}:${location.line}:${location.column}`;
    const jump = location ? [create('button', { type: 'button', onclick: () => reveal(location) }, `${place}`)] : [];
    return create('li', { className }, ...jump, message);
  };
  byId('diagnostics', HTMLElement).replaceChildren(
    ...diagnostics.flatMap(({ severity, message, label, location, notes }) => [
      item(severity, label ? `${message}: ${label}` : message, location),
      ...notes.map((note) => item('note', note.message, note.location)),
    ]),
  );
}
