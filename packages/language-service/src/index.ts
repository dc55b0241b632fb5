export { type Diagnostic, formatDiagnostics } from '@tepui/base';
