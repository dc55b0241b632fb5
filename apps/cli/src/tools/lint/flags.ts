import { Option } from 'commander';
import { repeated, under, wholeNumber } from '../../flag-parsers';

export interface LintFlags {
  fix?: boolean;
  rule?: string[];
  sarif?: string;
  maxWarnings?: number;
}

export function lintOptions(): Option[] {
  return under('Lints:', [
    new Option('--fix', 'apply the fixes that are safe'),
    new Option('--rule <code[=level]>', 'turn a rule on, or set it to off, warning or error').argParser(
      repeated((text) => text.split(',')),
    ),
    new Option('--max-warnings <count>', 'fail only past this many warnings (default: 0)').argParser(wholeNumber),
    new Option('--sarif <file>', "also write SARIF 2.1.0 to this file, or '-' for standard output"),
  ]);
}
