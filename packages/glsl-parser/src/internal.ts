// For sibling packages only. Nothing here is stable.
export * from './language/availability';
export { defaultExtensions, extensionsOf, impliedExtensions } from './language/extensions';
export { keywordAvailability, keywordKind, keywordTable } from './language/keywords';
export * from './language/language';
export { Token } from './lexer/token';
export { createReporter, parseWith } from './parse';
export { NO_POSITION } from './source/diagnostic';
export { printable } from './source/format-diagnostics';
export { LimitError, NO_LOCATOR, Reporter } from './source/reporter';
export { SourceMap } from './source/source-map';
export { suggestName } from './source/suggest-name';
