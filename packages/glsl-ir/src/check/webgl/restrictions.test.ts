import { describe } from 'vitest';
import { dialect, es100, es300, webgl1, webgl2 } from '../../testing/dialects';

describe('loops', () => {
  webgl1.accepts('const int n = 4; for (int i = 0; i < n * 2; i += 2) for (float x = 1.0; x > 0.0; --x) {}');
  webgl1.refuses('while (true) {}', 'webgl-restriction');
  webgl1.refuses('do {} while (true);', 'webgl-restriction');
  webgl1.refuses('int i; for (i = 0; i < 4; i++) {}', 'webgl-restriction', 'one index');
  webgl1.refuses('for (int i = 0, j = 0; i < 4; i++) {}', 'webgl-restriction', 'one index');
  webgl1.refuses('uniform int n; ||| for (int i = n; i < 4; i++) {}', 'webgl-restriction', 'starts at a constant');
  webgl1.refuses('uniform int n; ||| for (int i = 0; i < n; i++) {}', 'webgl-restriction', "compare 'i'");
  webgl1.refuses('for (int i = 1; i < 4; i *= 2) {}', 'webgl-restriction', "step 'i'");
  webgl1.refuses('for (int i = 0; i < 4; i++) i++;', 'webgl-restriction', 'change its index');
  webgl1.refuses('void f(inout int a) {} ||| for (int i = 0; i < 4; i++) f(i);', 'webgl-restriction');
  es100.accepts('while (true) {}');
  webgl2.accepts('while (true) {}');
});

describe('indexing', () => {
  const vertex = dialect('100', { api: 'webgl1', stage: 'vertex' });
  webgl1.accepts('float a[8]; for (int i = 0; i < 4; i++) a[2 * i + 1] = 1.0;');
  webgl1.refuses('uniform float a[8]; uniform int i; ||| a[i];', 'webgl-restriction');
  vertex.accepts('uniform float a[8]; uniform int i; ||| a[i];');
  vertex.refuses('uniform sampler2D a[2]; uniform int i; ||| a[i];', 'webgl-restriction');
  vertex.refuses('uniform int i; ||| vec4 v; v[i];', 'webgl-restriction');
  vertex.refuses('uniform mat4 m; uniform int i; ||| m[0][i];', 'webgl-restriction');
  vertex.refuses('uniform struct S { float a[2]; } s; uniform int i; ||| s.a[i];', 'webgl-restriction');
  vertex.accepts('uniform struct S { sampler2D t; float a; } s[2]; uniform int i; ||| s[i].a;');
  webgl1.refuses('int f() { return 0; } ||| float a[2]; a[f()];', 'webgl-restriction');
  webgl1.accepts('float a[8]; for (int i = 0; i < 4; i++) a[int(mod(float(i), 2.0))];');
});

describe('locations', () => {
  const vertex = dialect('300 es', { api: 'webgl2', stage: 'vertex' });
  const overlapping = 'layout(location = 0) out vec4 a[2]; layout(location = 1) out vec4 b; |||';
  webgl2.refuses(overlapping, 'location-overlap', "outputs 'a' and 'b' overlap at location 1");
  es300.accepts(overlapping);
  webgl2.accepts('layout(location = 0) out vec4 a[2]; layout(location = 2) out vec4 b; |||');
  webgl2.refuses('layout(location = 7) out vec4 a[2]; |||', 'layout-out-of-range', 'gl_MaxDrawBuffers');
  vertex.refuses('layout(location = 15) in mat2 a; |||', 'layout-out-of-range', 'gl_MaxVertexAttribs');
  vertex.accepts('layout(location = 14) in mat2 a; |||');
});

describe('pragmas', () => {
  webgl2.refuses('#pragma optimize(maybe)\n|||', 'invalid-directive', "'on' or 'off'");
  webgl2.accepts('#pragma optimize(off)\n#pragma optimize_harder\n|||');
  es300.accepts('#pragma optimize(maybe)\n|||');
});

describe('functions', () => {
  webgl1.refuses('void f(); ||| f();', 'undefined-function');
  webgl1.refuses('\n#define main other\n|||', 'missing-main');
  es100.accepts('void f(); ||| f();');
});

describe('operators', () => {
  webgl1.refuses('struct S { int a; } s; true ? s : s;', 'webgl-restriction');
  webgl1.accepts('void f() {} ||| true ? f() : f(), f();');
  webgl2.refuses('float a[2]; true ? a : a;', 'webgl-restriction');
  webgl2.refuses('struct S { int a[2]; } s; 1, s;', 'webgl-restriction');
  webgl2.refuses('void f() {} ||| f(), 1;', 'webgl-restriction');
  es300.accepts('void f() {} ||| float a[2]; f(), true ? a : a;');
});
