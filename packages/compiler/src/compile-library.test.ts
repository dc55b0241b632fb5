import { describe, expect, it } from 'vitest';
import { compile } from './compile';

describe("a library with no '#version'", () => {
  const versionOf = (body) =>
    compile(`vec4 f(sampler2D s, vec2 p) { return ${body}; }`, { library: true }).shader.language.version;
  it('is ES 1.00, or else 3.00', () =>
    expect([versionOf('texture2D(s, p)'), versionOf('texture(s, p)')]).toEqual([100, 300]));

  it('has derivatives in ES 1.00', () => expect(versionOf('fwidth(texture2D(s, p))')).toBe(100));

  it('gets the errors of the one that it is nearer to', () => {
    const { diagnostics } = compile('float f(float x) { return round(x) + trunc(x) + oops; }', { library: true });
    expect(diagnostics.map(({ code }) => code)).toEqual(['undeclared-identifier']);
  });
});
