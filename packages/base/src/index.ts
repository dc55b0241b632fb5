// Positions and diagnostics

export {
  type Diagnostic,
  type DiagnosticCode,
  isError,
  type Location,
  type Locator,
  NO_POSITION,
  type Note,
  type Position,
  type Result,
} from './diagnostic';
export { type FormatOptions, formatDiagnostics, printable } from './format-diagnostics';
export { listAlternatives } from './list-alternatives';
export { addHelp, createReporter, LimitError, NO_LOCATOR, Reporter } from './reporter';
export { countUpTo, SourceFile } from './source-file';
export { SourceMap } from './source-map';
export { didYouMean, suggestName } from './suggest-name';

// Text that remembers where it came from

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
export { locateText, type MappedTexts, relocate, relocateDiagnostic, textAt } from './relocate';

// Text without its comments

export { blankComments, withoutComments } from './comments';

// Checks of arguments, and limits

export { refuseUtf16 } from './encoding';
export { diagnoseThrow, expectInput, expectSource, InputError } from './input-error';
export { DEFAULT_LIMITS, LIMITS_RULE, type Limits, LONGEST_WHOLE_CHAIN } from './limits';
export { checkOptions, type OptionRule, type OptionRules, rule } from './option-rules';

// Collections

export { appendTo, getOrMake, highestOf, lazy, mapOperands, present, sumOf, times, withOverrides } from './collections';
