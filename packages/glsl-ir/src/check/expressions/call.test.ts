import { describe } from 'vitest';
import { dialect, es100, es300, es310, es320, gl120, gl330, gl400, gl460 } from '../../testing/dialects';

describe('overload resolution', () => {
  es100.types('int f(int x) { return x; } bool f(float x) { return true; } ||| f(1.0)', 'bool');
  es100.refuses('void f(float x) {} ||| f(1);', 'no-matching-overload', "'void f(float)'");
  es100.refuses('mix(vec2(0), vec3(0), 0.5);', 'no-matching-overload', 'vec2 mix(vec2, vec2, float)');
  es100.refuses('normalise(vec2(1));', 'undeclared-function', "did you mean 'normalize'");
  es100.refuses('float step; step(1.0, 2.0);', 'not-callable', 'hides the built-in');
  gl120.types('pow(2, 3)', 'float');
  gl120.accepts('void f(out int i) {} ||| float x; f(x);');
  gl120.refuses('void f(inout int i) {} ||| float x; f(x);', 'no-matching-overload');
  const pair = 'int f(float a, int b) { return 1; } bool f(float a, float b) { return true; } |||';
  gl330.refuses(`${pair} f(1, 1);`, 'ambiguous-call');
  gl400.types(`${pair} f(1, 1)`, 'int');
  gl400.types('int f(double a) { return 1; } bool f(float a) { return true; } ||| f(1)', 'bool');
  gl400.refuses('void f(float a, int b) {} void f(int a, float b) {} ||| f(1, 1);', 'ambiguous-call');
  es100.refuses('void f(out float x) {} ||| f(1.0);', 'not-assignable');
});

describe('built-in functions', () => {
  const control = dialect('460', { stage: 'tess-control' });
  const sampler = 'uniform sampler2D s; |||';
  const image = (qualifiers) => `layout(r32i) ${qualifiers} uniform iimage2D m;`;
  es300.refuses(`${sampler} textureGather(s, vec2(0));`, 'unavailable-builtin', "'textureGather' needs GLSL 4.00");
  es100.refuses('abs(1);', 'unavailable-builtin', "'abs(int)' needs");
  es300.accepts(`${sampler} textureOffset(s, vec2(0), ivec2(-8, 7));`);
  es300.refuses(`${sampler} textureOffset(s, vec2(0), ivec2(8));`, 'argument-out-of-range');
  es300.refuses(`${sampler} ivec2 o; textureOffset(s, vec2(0), o);`, 'not-constant');
  es310.refuses(`${sampler} ivec2 o; textureGatherOffset(s, vec2(0), o);`, 'not-constant');
  es320.accepts(`${sampler} ivec2 o; textureGatherOffset(s, vec2(0), o);`);
  es310.refuses(`${sampler} textureGather(s, vec2(0), 4);`, 'argument-out-of-range');
  gl460.accepts('in vec2 v; ||| interpolateAtCentroid(v.x);');
  es320.refuses('in vec2 v; ||| interpolateAtCentroid(v.x);', 'unavailable-feature');
  gl460.refuses('vec2 v; interpolateAtCentroid(v);', 'invalid-argument');
  es310.accepts('buffer B { int n; }; ||| atomicAdd(n, 1);');
  es310.refuses('int n; atomicAdd(n, 1);', 'invalid-argument');
  gl460.refuses(`${image('writeonly')} ||| imageLoad(m, ivec2(0));`, 'memory-qualifier-mismatch');
  gl460.refuses(`${image('readonly')} ||| imageAtomicAdd(m, ivec2(0), 1);`, 'memory-qualifier-mismatch');
  gl460.accepts(`${image('readonly writeonly')} ||| imageSize(m);`);
  gl460.refuses(`${image('coherent')} void f(iimage2D p) {} ||| f(m);`, 'memory-qualifier-mismatch');
  gl460.accepts(`${image('restrict')} void f(coherent iimage2D p) {} ||| f(m);`);
  control.accepts('barrier();');
  control.refuses('if (true) barrier();', 'misplaced-barrier');
  control.refuses('return; barrier();', 'misplaced-barrier');
  control.refuses('void f() { barrier(); } |||', 'misplaced-barrier');
});
