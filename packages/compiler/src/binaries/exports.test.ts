import { expect, it } from 'vitest';
import { ByteWriter } from '../../../program-binary/src/bytes/byte-writer';
import { writeContainer } from '../../../program-binary/src/container/container';
import { readEmitted } from '../../../program-binary/src/container/emitted-code';
import { loadProgram, saveProgram, sectionsOf } from '../../../program-binary/src/program-binary';
import { compile, emitGlsl, emitWgsl, link } from '../index';

const SOURCE = `varying vec2 uv; uniform float gain;
float f(float x) { return x * gain; } float f(vec2 p) { return f(p.x + uv.y); } float f() { return 0.0; }`;
const { program } = link([compile(SOURCE, { library: true }).shader], { exports: ['f(vec2)'] });

it('brings back a library, and its emitted code', () => {
  const wgsl = emitWgsl(program);
  const bytes = saveProgram(program, { emitted: { wgsl } });
  const loaded = loadProgram(bytes).program;
  expect(wgsl.library.functions[0].emittedName).toBe('f_vec2');
  expect(emitWgsl(loaded)).toEqual(wgsl);
  expect(emitGlsl(loaded)).toEqual(emitGlsl(program));
  expect(readEmitted(bytes).emitted.wgsl.library).toEqual(wgsl.library);
});

it.each(['{}', '[]', '[0]', '[[2,"main()","main"]]', '[[0,1,"f"]]', '[[0,"f","f"],[0,"f","f"]]'])(
  'refuses the exports %s',
  (json) => {
    const section = new ByteWriter();
    section.text(json);
    const bytes = writeContainer(sectionsOf(program).set('exports', section.finish()));
    expect(loadProgram(bytes).diagnostics[0].code).toBe('invalid-binary');
  },
);
