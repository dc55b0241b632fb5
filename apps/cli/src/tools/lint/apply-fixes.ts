import { appendTo } from '@tepui/base';
import type { Edit, Fix, PlacedDiagnostic } from '@tepui/language-service';
import { InputError } from '@tepui/shader-build/files/input-error';
import type { Report } from '../../report';
import { readExactly, rewrite } from '../rewrite';

export function safeFixOf({ fixes }: PlacedDiagnostic): Fix | undefined {
  return fixes.find(({ isSafe }) => isSafe);
}

function clash(a: Edit, b: Edit): boolean {
  return a.start < b.end && b.start < a.end;
}

/** Of two fixes that change the same text, the second is left for another run. */
function fixFile(path: string, fixes: readonly Fix[]): number {
  const taken: Fix[] = [];
  for (const fix of fixes)
    if (!taken.some(({ edits }) => edits.some((a) => fix.edits.some((b) => clash(a, b))))) taken.push(fix);
  // An insertion goes before a replacement that starts where it is.
  const edits = taken.flatMap((fix) => fix.edits).sort((a, b) => a.start - b.start || a.end - b.end);
  const whole = readExactly(path);
  // Files are read for the compiler without their byte order mark.
  const mark = whole.startsWith('\ufeff') ? '\ufeff' : '';
  const source = whole.slice(mark.length);
  const parts = edits.map((edit, index) => source.slice(edits[index - 1]?.end ?? 0, edit.start) + edit.text);
  rewrite(path, mark + parts.join('') + source.slice(edits[edits.length - 1].end));
  return taken.length;
}

/** Says how many were applied. A file that cannot be written does not stop the rest. */
export function applySafeFixes(findings: readonly PlacedDiagnostic[], report: Report): number {
  const byFile = new Map<string, Fix[]>();
  for (const fix of findings.flatMap((finding) => safeFixOf(finding) ?? [])) appendTo(byFile, fix.edits[0].path, fix);
  let count = 0;
  for (const [path, fixes] of byFile) {
    try {
      count += fixFile(path, fixes);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      report.add([error.toDiagnostic()]);
    }
  }
  return count;
}
