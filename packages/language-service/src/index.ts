export { type Diagnostic, formatDiagnostics } from '@tepui/base';
export type * from './answers';
export { type FormatSourceOptions, formatSource } from './format/format';
export type { FormatStyle } from './format/piece';
export type * from './host';
export { lint } from './lint/lint';
export { mergeFindings, type ProgramFindings } from './lint/merge-findings';
export { LINT_LEVELS, LINT_RULES, type LintCode, type LintLevel, type LintLevels, type LintRule } from './lint/table';
export { createLanguageService, type LanguageService } from './service';
