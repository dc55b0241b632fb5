import { expect, test } from 'vitest';
import { translateStage } from './translate-stage';

const HEAD = '#version 450\nlayout(location = 0) out vec4 glFragColor;\n';

function placeOf(rewritten, ...texts) {
  const authored = () => texts.map((source, i) => ({ path: `text${i}`, source }));
  const { report } = translateStage({ adapter: 'glslang', stage: 'fragment', source: HEAD + rewritten, authored });
  return /┌─ (.*)/.exec(report)[1];
}

test.each([
  [
    'a line that was split and renamed',
    'void main() {\nfloat a = 1.0;\nglFragColor = vec4(a, b);\n}',
    '// a, b\r\nvoid main() { float a = 1.0; gl_FragColor = vec4(a, b); }',
    'text0:2:53',
  ],
  [
    'the branch that was kept',
    'void main() {\nfloat k = 2.0;\nglFragColor = vec4(b);\n}',
    'void main() {\n#if A\nint j;\ngl_FragColor = vec4(b);\n#else\nfloat k = 2.0;\ngl_FragColor = vec4(b);\n#endif\n}',
    'text0:7:21',
  ],
  [
    'a declaration',
    'layout(location = 0) in vec5 at;\nvoid main() {}',
    '\nvarying vec5 at;\nvoid main() {}',
    'text0:2:9',
  ],
])("an error is at the author's line, in %s", (_, rewritten, authored, place) => {
  expect(placeOf(rewritten, authored)).toBe(place);
});

test('an error in a chunk is in that chunk', () => {
  expect(placeOf('void main() {\nint i = 2 * b;\n}', 'void main() {\n#include "c"\n}', '\nint i = 2 * b;')).toBe(
    'text1:2:13',
  );
});

test("an error in the engine's own text is not blamed on a line that has the same name", () => {
  expect(placeOf('void main() {\nint i = 2 * b;\n}', 'float f(float b) { return b + 1.0; }')).toBe(
    '<fragment shader, as the engine rewrote it>:4:13',
  );
});
