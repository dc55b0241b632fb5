import { describe, expect, it } from 'vitest';
import { dialect, es100, es300, gl330, gl400, gl460, webgl1 } from '../../testing/dialects';

describe('scopes', () => {
  es300.accepts('int i = 1; { int i = i; } if (true) int i; else int i;');
  es300.refuses('if (true) int i; i = 1;', 'undeclared-identifier');
  es300.refuses('for (int i = 0; ; ) { int i; }', 'redefinition');
  es300.accepts('for (int i = 0; ; ) { { int i; } }');
  es300.accepts('while (bool b = true) { b = false; }');
  es300.refuses('do { bool b; } while (b);', 'undeclared-identifier');
  es100.accepts('void f(int a) { int a; } |||');
  es300.refuses('void f(int a) { int a; } |||', 'redefinition');
  webgl1.refuses('void f(int a) { int a; } |||', 'redefinition');
});

describe('conditions and jumps', () => {
  es100.refuses('if (1) {}', 'invalid-condition');
  es100.refuses('while (bvec2(true)) {}', 'invalid-condition', 'any(x)');
  es100.refuses('break;', 'misplaced-jump');
  es300.refuses('switch (1) { default: continue; }', 'misplaced-jump');
  es100.accepts('discard;');
  dialect('100', { stage: 'vertex' }).refuses('discard;', 'unavailable-feature', 'fragment');
  es100.refuses('void f() {} ||| return f();', 'invalid-return');
  es100.refuses('int f() { return; } |||', 'invalid-return');
  es100.refuses('int f() {} |||', 'missing-return');
  gl330.refuses('float f() { return 1; } |||', 'type-mismatch');
  gl460.accepts('float f() { return 1; } |||');
});

describe('switch', () => {
  es300.accepts('switch (1) {}');
  es300.refuses('switch (1.0) { case 1: break; }', 'invalid-switch');
  es300.refuses('switch (1) { int i; case 1: break; }', 'invalid-switch');
  es300.refuses('switch (1) { case 1: }', 'invalid-switch');
  es300.refuses('switch (1) { case 1: { case 2: break; } }', 'invalid-switch');
  es300.refuses('switch (1) { case 2: case 1 + 1: break; }', 'duplicate-case');
  es300.refuses('switch (1) { default: default: break; }', 'duplicate-case');
  es300.refuses('int i; switch (1) { case i: break; }', 'not-constant');
  es300.refuses('switch (1u) { case 1: break; }', 'type-mismatch');
  gl400.refuses('switch (1u) { case -1: case 0xffffffffu: break; }', 'duplicate-case');
  it('groups each run of labels with the statements after it', () => {
    const [main] = es300.shader('switch (1) { case 1: case 2: ; case 3: default: break; }').functions;
    expect(main.body[0].cases).toMatchObject([
      { labels: [1, 2], isDefault: false, body: [] },
      { labels: [3], isDefault: true, body: [{ kind: 'break' }] },
    ]);
  });
});
