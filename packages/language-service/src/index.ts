export { type Diagnostic, formatDiagnostics } from '@tepui/base';
export type * from './answers';
export { type FormatSourceOptions, formatSource } from './format/format';
export type { FormatStyle } from './format/piece';
export type * from './host';
export { createLanguageService, type LanguageService } from './service';
