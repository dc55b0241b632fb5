export { appendTo, getOrMake, highestOf, lazy, present, sumOf, times, withOverrides } from './collections';
export {
  type Diagnostic,
  type DiagnosticCode,
  type Location,
  type Locator,
  NO_POSITION,
  type Note,
  type Position,
  type Result,
} from './diagnostic';
export { refuseUtf16 } from './encoding';
export { type FormatOptions, formatDiagnostics, printable } from './format-diagnostics';
export { diagnoseThrow, expectInput, expectSource, InputError } from './input-error';
export { DEFAULT_LIMITS, LIMITS_RULE, type Limits } from './limits';
export { listAlternatives } from './list-alternatives';
export {
  borrowText,
  concatText,
  editText,
  type MappedText,
  mappedFile,
  type Origin,
  type OriginSpan,
  replaceText,
  sliceText,
  standIn,
  type TextEdit,
  type TextPiece,
} from './mapped-text';
export { checkOptions, type OptionRule, type OptionRules, rule } from './option-rules';
export { locateText, type MappedTexts, relocate, relocateDiagnostic, textAt } from './relocate';
export { addHelp, createReporter, LimitError, NO_LOCATOR, Reporter } from './reporter';
export { countUpTo, SourceFile } from './source-file';
export { SourceMap } from './source-map';
export { didYouMean, suggestName } from './suggest-name';
