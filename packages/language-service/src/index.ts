export { type Diagnostic, formatDiagnostics } from '@tepui/base';
export { type FormatSourceOptions, formatSource } from './format/format';
export type { FormatStyle } from './format/piece';
