/** Generated programs mix precisions. Each operation has a literal of its own, by which it is found in the output. */

import { operandsOf, walkStatements } from '@tepui/glsl-ir';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compile } from '../../../builtins/src/testing/compile';
import { rankOf } from './precision-ranks';
import { codeOf } from './testing/emit';

function generate(choices: number[]): string {
  let [cursor, tags] = [0, 0];
  const pick = (items) => items[choices[cursor++ % choices.length] % items.length];
  const tag = () => `${2 + ++tags}.001`;
  const precision = () => pick(['lowp', 'mediump', 'highp', 'highp']);
  const names = ['low', 'mid', 'texture(map, vec2(0)).x', 'float(b)', 'float(c)'];
  const locals: string[] = [];
  const name = () => pick([...names, ...locals, ...locals, ...locals.slice(-1), 'high']);
  const condition = (depth) => pick([() => 'b', () => 'c', () => `${value(depth - 1)} > ${tag()}`])();
  const value = (depth): string =>
    depth <= 0
      ? name()
      : pick([
          name,
          () => `(${value(depth - 1)} * ${tag()})`,
          () => `min(${value(depth - 1)}, ${tag()})`,
          () => `-(${value(depth - 1)})`,
          () => `(${condition(depth)} ? ${tag()} : ${tag()})`,
          () => `(${condition(depth)} ? ${value(depth - 1)} : ${value(depth - 1)})`,
          () => `(${value(depth - 1)} + ${value(depth - 1)})`,
          () => `f(${value(depth - 1)})`,
          () => `(K * ${tag()} + ${value(depth - 1)})`,
        ])();
  const callee = `${precision()} float f(${precision()} float x) { return x / ${tag()}; }`;
  const statements = Array.from({ length: 5 }, (_, i) => {
    const declaration = `${precision()} float v${i} = ${value(pick([0, 1, 2]))};`;
    locals.push(`v${i}`);
    return pick([
      () => declaration,
      () => declaration,
      () => `${declaration} if (${condition(2)}) v${i} = ${value(1)};`,
      () => `${declaration} if (${condition(2)}) v${i} = ${value(1)}; else v${i} = ${value(1)};`,
      () => `${declaration} for (int i = 0; i < n; i++) v${i} += ${value(1)};`,
    ])();
  });
  return `#version 300 es
    precision ${pick(['mediump', 'highp'])} float;
    uniform lowp float low; uniform mediump float mid; uniform highp float high; uniform sampler2D map;
    uniform bool b, c; uniform int n; const highp float K = 1.5;
    layout(location = 0) out highp vec4 o; layout(location = 1) out highp vec4 p;
    ${callee}
    void main() {
      ${statements.join('\n')}
      highp vec2 pair = vec2(${tag()}, ${tag()}); pair.x = v4;
      o = vec4(pair, v3, v2); p = vec4(v0); if (b) p.xy = vec2(p.w * 2., ${tag()});
    }`;
}

/** The lowest rank at which each literal is used, by the rules of GLSL ES 3.00, 4.5.2. */
function ranksOfLiterals(source: string): Map<number, number> {
  const fallback = /precision highp float/.test(source) ? 3 : 2;
  const ranks = new Map<number, number>();
  const visit = (expression, consumer: number): void => {
    const operands = operandsOf(expression);
    if (expression.kind === 'constant') {
      for (const scalar of expression.values)
        if (Math.abs((scalar % 1) - 0.001) < 1e-4) ranks.set(scalar, Math.min(ranks.get(scalar) ?? 3, consumer));
    } else if (expression.kind === 'call') {
      for (const [i, arg] of operands.entries()) visit(arg, rankOf(expression.callee.parameters[i].precision));
    } else if (expression.kind === 'binary' && expression.operator === ',') {
      for (const operand of operands) visit(operand, consumer);
    } else {
      const own = Math.max(0, ...operands.map(({ precision }) => rankOf(precision)));
      const isMove = expression.kind === 'assign' && !expression.operator;
      const rank = isMove
        ? rankOf(expression.precision)
        : own || (expression.type.name === 'bool' ? fallback : consumer);
      for (const operand of operands) visit(operand, rank);
    }
  };
  for (const fn of compile(source, { stage: 'fragment' }).shader.functions) {
    walkStatements(
      fn.body,
      () => {},
      (statement) => {
        const root = statement.value ?? statement.expression ?? statement.condition;
        if (root) visit(root, rankOf(statement.variable?.precision ?? fn.returnPrecision) || fallback);
      },
    );
  }
  return ranks;
}

test.each([{ minify: true }, { minify: false }, { minify: true, optimize: false }])(
  'no operation loses precision with %o',
  (options) => {
    let compared = 0;
    fc.assert(
      fc.property(fc.noShrink(fc.noBias(fc.array(fc.nat(), { minLength: 97, maxLength: 97 }))), (choices) => {
        const fragment = generate(choices);
        const [code] = codeOf({ fragment }, options);
        const before = ranksOfLiterals(fragment);
        const after = [...ranksOfLiterals(code)].filter(([literal]) => before.has(literal));
        compared += after.length;
        const lowered = after.filter(([literal, rank]) => rank < before.get(literal));
        expect(lowered, `${fragment}\n${code}`).toEqual([]);
      }),
      { seed: 1, numRuns: 120 },
    );
    expect(compared).toBeGreaterThan(500);
  },
);
