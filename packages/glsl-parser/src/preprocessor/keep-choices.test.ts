import { createReporter } from '@tepui/base';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from '../parse';
import { filesOf } from '../testing/shaders';
import { deviceTextOf, runPreprocessor } from './run';

const [A, B, HIGH] = ['GL_OES_standard_derivatives', 'GL_NEW_thing', 'GL_FRAGMENT_PRECISION_HIGH'];
const DEVICES = [0, 1, 2, 3].map(
  (n) =>
    new Map([
      [A, n % 2 === 1],
      [B, n > 1],
    ]),
);

function run(source, options, answers?) {
  const reporter = createReporter();
  return reporter.guard(() => ({
    pp: runPreprocessor(source, { stage: 'fragment', ...options }, reporter, { answers }),
  }));
}

function tokensOn(answers, source, options = {}) {
  const { ok, pp } = run(source, options, answers);
  if (!ok) return undefined;
  const codes = [...pp.output.data.subarray(0, pp.output.length)].filter((_, i) => i % 3 === 0);
  return codes.map((code) => pp.words.list[code].text).join(' ');
}

const kept = (source, options = {}) =>
  deviceTextOf({ ...run(source, options).pp, source, options: { stage: 'fragment', ...options } });
const asks = (source, options = {}) => parse(source, { stage: 'fragment', ...options }).questions.first !== undefined;

describe('a shader asks the device', () => {
  test.each([
    [`#ifdef ${A}\n#endif`, {}, true],
    [`#ifndef ${B}\n#endif`, {}, true],
    [`#if 0\n#elif defined(${HIGH})\n#endif`, {}, true],
    [`#define HAS ${A}\n#if HAS\n#endif`, {}, true],
    [`int a = ${HIGH};`, {}, true],
    [`#version 330\n#if ${B}\n#endif`, {}, true],
    ['', { prelude: `#ifdef ${A}\n#endif` }, true],
    ['#include "a"', filesOf({ a: `#ifdef ${A}\n#endif` }), true],
    [`#ifdef ${HIGH}\n#endif`, { extensions: [] }, true],
    [`#ifdef ${B}\n#endif`, { extensions: [B] }, true],
    [`#ifdef ${B}\n#endif`, { extensions: [A] }, false],
    [`#ifdef ${A}\n#endif`, { extensions: [A] }, false],
    [`#version 300 es\n#ifdef ${HIGH}\n#endif`, {}, false],
    [`#version 300 es\n#ifdef ${A}\n#endif`, { api: 'webgl2' }, false],
    [`#if defined(NO) && defined(${A})\n#endif`, {}, false],
    [`#if 0\n#ifdef ${A}\n#endif\n#endif`, {}, false],
    [`#define UNUSED ${A}\n#extension ${A} : enable\n#if defined(GL_ES) && __VERSION__\n#endif`, {}, false],
  ])('%j with %j: %s', (source, options, expected) => expect(asks(source, options)).toBe(expected));
});

test('comments, settled conditions and unused macros go, and the rest of the input is written in', () => {
  const source = `// note\n#define UNUSED 1\n#if Q > 2\nno\n#elif defined(${A})\n#include "a"\n#elif Q\n  b /**/ Q\n#else\nno\n#endif`;
  expect(kept(source, { defines: { Q: 2, R: 1 }, prelude: 'p', ...filesOf({ a: 'a' }) })).toEqual({
    macros: [A],
    text: `#version 100\n#define Q 2\np\n#if defined(${A})\na\n#else\n  b Q\n#endif\n`,
  });
});

test('an include that is missing is an error only on the devices that reach it', () => {
  const { text } = kept(`#ifndef ${A}\n#include "none"\n#endif\na`);
  expect(DEVICES.slice(0, 2).map((device) => tokensOn(device, text))).toEqual([undefined, 'a ']);
});

test("line numbers that depend on the device's choice cannot be kept", () => {
  expect(kept(`#ifdef ${A}\n#line 50\n#endif\n__LINE__`).obstacle).toContain('__LINE__');
  expect(kept(`#ifdef ${A}\n#line 50\n#endif\na`).obstacle).toBeUndefined();
});

test('on every device, the kept text gives the tokens that the source does', () => {
  const condition = fc.constantFrom(
    ...[
      `defined(${A})`,
      `!defined ${B}`,
      B,
      'X',
      'X > 1',
      'defined(Y)',
      `defined(X) && defined(${A})`,
      'Y || X',
      '0',
      '1',
      'VIA',
    ],
  );
  const line = fc.constantFrom(
    ...[
      'a X',
      'Y b',
      'F(X)',
      'F(\nc)',
      '__LINE__ __FILE__',
      'HERE',
      'CAT(X, 1)',
      '',
      '/*\n*/ __LINE__',
      'd \\\n__LINE__',
    ],
    ...[
      '#undef X\n#define X 2',
      '#undef X',
      '#undef Y\n#define Y X',
      '#undef X\n#define X 1',
      '#undef F\n#define F(x) x HERE',
    ],
    ...['#include "once"', '#include "guarded"'],
  );
  const { block } = fc.letrec((tie) => ({
    block: fc.array(fc.oneof({ maxDepth: 3 }, line, tie('choice')), { maxLength: 4 }).map((lines) => lines.join('\n')),
    choice: fc
      .tuple(condition, tie('block'), fc.option(fc.tuple(condition, tie('block'))), fc.option(tie('block')))
      .map(([first, body, elif, rest]) =>
        [
          `#if ${first}`,
          body,
          ...(elif ? [`#elif ${elif[0]}`, elif[1]] : []),
          ...(rest ? ['#else', rest] : []),
          '#endif',
        ].join('\n'),
      ),
  }));
  const options = {
    defines: { VIA: B, X1: 'pasted' },
    prelude: '#define HERE __LINE__\n#define CAT(a, b) a##b\n',
    ...filesOf({ once: '#pragma once\no __LINE__', guarded: '#ifndef G\n#define G\n#include "guarded"\ng\n#endif' }),
  };
  const agrees = fc.property(fc.constantFrom(120, 330), block, block, (version, first, second) => {
    const source = `#version ${version}\n${first}\n#line 70 3\n${second}`;
    const { text } = kept(source, options);
    for (const device of DEVICES) expect(tokensOn(device, text)).toBe(tokensOn(device, source, options) ?? 'valid');
  });
  fc.assert(agrees, { seed: 5, numRuns: 200 });
});
