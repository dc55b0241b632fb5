// For sibling packages only. Nothing here is stable.

export * from './check-arguments';
export * from './collections';
export * from './index';
export * from './language/availability';
export * from './language/capabilities';
export { defaultExtensions, extensionsOf, impliedExtensions } from './language/extensions';
export { keywordAvailability, keywordKind, keywordTable } from './language/keywords';
export * from './language/language';
export { applyOperator, type ScalarOperator } from './language/operators';
export { Token } from './lexer/token';
export { createReporter, parseWith } from './parse';
export { NO_POSITION } from './source/diagnostic';
export { printable } from './source/format-diagnostics';
export { addHelp, LimitError, NO_LOCATOR, Reporter } from './source/reporter';
export { SourceMap } from './source/source-map';
export { didYouMean, suggestName } from './source/suggest-name';
