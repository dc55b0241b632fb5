import { addHelp } from '@tepui/base';
import type { Literal } from '../ast';
import { type Availability, always, any } from '../language/availability';
import {
  DOUBLE_TYPES,
  EXPLICIT_TYPES,
  explicitTypes,
  FLOAT16_ARITHMETIC,
  GPU_SHADER_4_OR_130,
  INT16_ARITHMETIC,
  INT64_TYPES,
  SINCE_120,
  SINCE_130,
} from '../language/capabilities';
import { explainUnavailable, isAvailable } from '../language/language';
import { quote } from '../lexer/describe-token';
import { type NumberToken, readNumber } from '../lexer/number';
import type { Cursor } from './cursor';

/** Where each type's suffix exists, and how many bits an integer of it may have. */
const SUFFIXES: Readonly<Record<NumberToken['type'], readonly [availability: Availability, bits?: number]>> = {
  bool: [always],
  int: [always, 32],
  uint: [GPU_SHADER_4_OR_130, 32],
  float: [SINCE_120],
  double: [any(DOUBLE_TYPES, explicitTypes('float64'))],
  float16_t: [FLOAT16_ARITHMETIC],
  int16_t: [INT16_ARITHMETIC, 16],
  uint16_t: [INT16_ARITHMETIC, 16],
  int64_t: [INT64_TYPES, 64],
  uint64_t: [INT64_TYPES, 64],
};

/** Only GL_EXT_shader_explicit_arithmetic_types lets the letters of a float's suffix differ in case. */
const MIXED_CASE = /(?:[lh]F|[LH]f)$/;

function explainMalformed(text: string): string | undefined {
  if (/^\d+f$/i.test(text)) return `a float needs a point or an exponent: write '${text.slice(0, -1)}.0'`;
  if (/^0\d+u?$/i.test(text)) return 'a leading 0 makes a number octal, which has no digits 8 and 9';
  return undefined;
}

/** Reads and checks the number at the cursor. A good spelling is remembered, and so is read only once. */
export function readLiteral(cursor: Cursor): Pick<Literal, 'type' | 'value'> {
  const { word, language, reporter, pos, end } = cursor;
  const number = readNumber(word.text);
  if (!number || (MIXED_CASE.test(word.text) && !isAvailable(EXPLICIT_TYPES, language))) {
    const diagnostic = reporter.error('invalid-number', `${quote(word.text)} is not a valid number`, pos, end);
    addHelp(diagnostic, explainMalformed(word.text));
    return { type: 'int', value: 0 };
  }
  const { suffix, type, value } = number;
  const [availability, bits] = SUFFIXES[type];
  if (suffix !== '' && !isAvailable(availability, language)) {
    const message = `the suffix '${suffix}' ${explainUnavailable(availability, language)}`;
    // Desktop drivers let `1.0f` by in GLSL 1.10.
    const severity = suffix === 'f' && !language.es ? 'warning' : 'error';
    const diagnostic = reporter[severity]('invalid-number', message, pos, end);
    addHelp(diagnostic, `write ${quote(word.text.slice(0, -suffix.length))}`);
  } else if (bits && value >= 2 ** bits) {
    // GLSL 1.30 §4.1.3 made this an error. Earlier versions leave it undefined.
    const severity = isAvailable(SINCE_130, language) ? 'error' : 'warning';
    reporter[severity]('integer-overflow', `${quote(word.text)} does not fit in ${bits} bits`, pos, end);
  } else if (type === 'float' || bits === 32) {
    // The other suffixes are left out, as they can come and go with `#extension`.
    word.literal = number;
  }
  return number;
}
