import { fstatSync } from 'node:fs';
import type { DiagnosticCode } from '@tepui/base';
import { printable } from '@tepui/base';
import { type Diagnostic, formatDiagnostics } from '@tepui/glsl-parser';
import type { Flags } from './flags';
import { print, printError, printLastLine, STANDARD_OUTPUT } from './output';
import { Status } from './status';

const CLEAR_LINE = '\r\u001b[K';

/** Whether a diagnostic is about the options, the files or the cache, and says nothing of a shader. */
export function isAboutTheRun(code: string): boolean {
  return ['bad-input', 'invalid-option', 'invalid-define', 'cache-unavailable', 'api-needed'].includes(code);
}

export function printInputError(message: string): void {
  printError(`error: ${message.split('\n').map(printable).join('\n       ')}\n`);
}

/** JSON that is safe on a terminal too. */
export function toJson(value: unknown): string {
  const json = JSON.stringify(value, (key, item) => (key === 'lineText' ? undefined : item), 2);
  return `${json.replace(/[\u007f-\u009f]/g, (char) => `\\u00${char.charCodeAt(0).toString(16)}`)}\n`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

function wantsColor({ color }: Flags): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (color !== undefined || NO_COLOR) return color ?? false;
  return FORCE_COLOR ? FORCE_COLOR !== '0' : onTerminal() && TERM !== 'dumb';
}

/** Asks without making `process.stderr`, which a silent run never needs. */
function onTerminal(): boolean {
  return fstatSync(2).isCharacterDevice() && process.stderr.isTTY === true;
}

/** Prints the diagnostics and the progress of one run, and keeps its exit status. */
export class Report {
  status = Status.Fine;
  /** Permutations and shared includes repeat one another's diagnostics, which are printed once. */
  private readonly seen = new Set<string>();
  private readonly kept: Diagnostic[] = [];
  private showsProgress = false;

  constructor(private readonly flags: Flags) {}

  /** `variant` names the permutation that they came from, if it was one. */
  add(diagnostics: readonly Diagnostic[], variant?: string): void {
    for (const diagnostic of diagnostics) {
      if (diagnostic.severity === 'error')
        this.raise(isAboutTheRun(diagnostic.code) ? Status.BadInput : Status.ShaderErrors);
      else if (this.flags.warnings === false) continue;
      const key = JSON.stringify(diagnostic);
      if (this.seen.has(key)) continue;
      this.seen.add(key);
      const notes = variant ? [...diagnostic.notes, { message: `first met in '${variant}'` }] : diagnostic.notes;
      this.print({ ...diagnostic, notes });
    }
  }

  progress(done: number, total: number, name: string): void {
    if (total < 2 || !onTerminal()) return;
    printError(CLEAR_LINE + `[${done}/${total}] ${printable(name)}`.slice(0, (process.stderr.columns || 80) - 1));
    this.showsProgress = true;
  }

  /** Warns of something that is no part of one job. */
  warn(code: DiagnosticCode, message: string, help: string): void {
    this.add([{ severity: this.flags.W === 'error' ? 'error' : 'warning', code, message, notes: [{ message: help }] }]);
  }

  /** Whether someone is following the run: on a terminal, or watching. */
  get isFollowed(): boolean {
    return this.flags.watch === true || onTerminal();
  }

  finish(summary?: string): Status {
    this.clearProgress();
    const { diagnostics, output } = this.flags;
    if (diagnostics === 'json' && output === STANDARD_OUTPUT) printError(toJson(this.kept));
    else if (diagnostics === 'json') print(toJson(this.kept));
    else if (summary) printLastLine(summary);
    return this.status;
  }

  private raise(status: Status): void {
    if (status > this.status) this.status = status;
  }

  private clearProgress(): void {
    if (this.showsProgress) printError(CLEAR_LINE);
    this.showsProgress = false;
  }

  private print(diagnostic: Diagnostic): void {
    const style = this.flags.diagnostics ?? 'frames';
    if (style === 'json') {
      this.kept.push(diagnostic);
      return;
    }
    this.clearProgress();
    const text = formatDiagnostics([diagnostic], { style, color: wantsColor(this.flags) });
    printError(style === 'short' ? `${text}\n` : `${text}\n\n`);
  }
}
