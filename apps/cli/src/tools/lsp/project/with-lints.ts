import type { FileReader, ProgramSetup } from '@tepui/language-service';
import { lintInPart } from '../../lint/in-part';
import { isLint, lintLevelsOf, withLintSettings } from '../../lint/settings';
import type { FoundConfig } from './configs';

/** Has the editor show what `tepui lint` would. */
export function withLints(setup: ProgramSetup, found: FoundConfig | undefined, readFile: FileReader): ProgramSetup {
  const lints = lintInPart(setup, { readFile, lintLevels: lintLevelsOf(found?.config ?? {}) })?.filter(isLint);
  if (!lints) return withLintSettings(setup, found);
  const diagnostics = [...(setup.diagnostics ?? []), ...lints];
  return { ...withLintSettings({ ...setup, diagnostics, keeps: undefined }, found), lintLevels: false };
}
