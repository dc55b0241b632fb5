import { dirname, relative } from 'node:path';
import { type Diagnostic, LINT_RULES, type LintLevels, type ProgramSetup } from '@tepui/language-service';
import picomatch from 'picomatch';
import type { Config } from '../../config/schema';

export function isLint({ code }: Diagnostic): boolean {
  return LINT_RULES.some((rule) => rule.code === code);
}

/** A project that builds WGSL wants to hear of what would stop that. */
export function lintLevelsOf({ lint, targets }: Config): LintLevels {
  return { ...(targets?.includes('wgsl') && { 'not-in-webgpu': 'warning' }), ...lint?.rules };
}

/** Tells the lints in the files that `lint.ignore` names, or in the directories that it names. */
export function ignoredBy({ lint }: Config, configPath = '.'): (diagnostic: Diagnostic) => boolean {
  const globs = (lint?.ignore ?? []).map((glob) => glob.replaceAll('\\', '/').replace(/\/$/, ''));
  const matches = picomatch([...globs, ...globs.map((glob) => `${glob}/**`)], { dot: true });
  return (diagnostic) =>
    isLint(diagnostic) && matches(relative(dirname(configPath), diagnostic.location?.path ?? '').replaceAll('\\', '/'));
}

export function withLintSettings(setup: ProgramSetup, found?: { config: Config; path: string }): ProgramSetup {
  if (!found) return setup;
  const isIgnored = ignoredBy(found.config, found.path);
  const keeps = (diagnostic: Diagnostic): boolean => !isIgnored(diagnostic) && (setup.keeps?.(diagnostic) ?? true);
  return { ...setup, lintLevels: lintLevelsOf(found.config), keeps };
}
