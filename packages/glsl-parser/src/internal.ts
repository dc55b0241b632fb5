// For sibling packages only. Nothing here is stable.
export * from './language/availability';
export { keywordAvailability } from './language/keywords';
export * from './language/language';
export { createReporter, parseWith } from './parse';
export { NO_POSITION } from './source/diagnostic';
export { printable } from './source/format-diagnostics';
export { NO_LOCATOR, Reporter } from './source/reporter';
export { SourceMap } from './source/source-map';
export { suggestName } from './source/suggest-name';
