export { checkChoice, describeBadOption, expectInput, expectSource, type Refuse } from './check-arguments';
export { appendTo, getOrMake, highestOf, lazy, present, sumOf, times, withOverrides } from './collections';
export {
  type Diagnostic,
  type Location,
  type Locator,
  NO_POSITION,
  type Note,
  type Position,
  type Result,
} from './diagnostic';
export { type FormatOptions, formatDiagnostics, printable } from './format-diagnostics';
export { DEFAULT_LIMITS, type Limits } from './limits';
export { listAlternatives } from './list-alternatives';
export { addHelp, createReporter, LimitError, NO_LOCATOR, Reporter } from './reporter';
export { countUpTo, SourceFile } from './source-file';
export { SourceMap } from './source-map';
export { didYouMean, suggestName } from './suggest-name';
