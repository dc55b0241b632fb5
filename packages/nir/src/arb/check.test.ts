import { describe, expect, test } from 'vitest';
import { validateShader } from '../ir/validate';
import { compileArb } from './compile';

const compile = (kind, body) => compileArb(`!!ARB${kind}1.0\n${body}\nEND`);
const messages = (result) => result.diagnostics.map(({ message }) => message);

function accepts(kind, body) {
  test(`${kind} accepts ${body}`, () => {
    const result = compile(kind, body);
    expect(messages(result)).toEqual([]);
    expect(result.ok && validateShader(result.program.shaders[0])).toEqual([]);
  });
}

function refuses(kind, body, message) {
  test(`${kind} refuses ${body}`, () => {
    expect(messages(compile(kind, body))).toEqual([expect.stringContaining(message)]);
  });
}

describe('syntax', () => {
  accepts('vp', 'TEMP $a, __proto__, ENDING; # a comment; END\n MOV $a, 1.; MOV __proto__ . xy , -.5e+1 . x;');
  refuses('vp', 'END TEMP a;', "can follow 'END'");
  refuses('vp', 'TEMP a b;', "but found 'b'");
  refuses('vp', 'TEMP a', "but found 'END'");
  refuses('vp', 'TEMP a; MOV a, |a|;', "but found '|'");
  refuses('vp', 'TEMP\u00a0a;', 'U+00A0');

  test('a program needs its header and its END', () => {
    expect(messages(compileArb('TEMP a; END'))).toEqual([expect.stringContaining('must start with')]);
    expect(messages(compileArb('!!ARBvp1.0 TEMP a;'))).toEqual([expect.stringContaining("expected 'END'")]);
    expect(messages(compileArb('!!ARBvp1.0 END', { stage: 'fragment' }))).toEqual([
      expect.stringContaining('is a vertex program'),
    ]);
  });
  test.each(['\n', '\r\n', '\r'])('errors have positions with %j line ends and a byte order mark', (newline) => {
    const source = ['\ufeff!!ARBfp1.0 # é', 'TEMP a;', ' MOV a, b;', 'FOO a;', 'END'].join(newline);
    expect(compileArb(source, { path: 'p.fp' }).diagnostics.map(({ location }) => location)).toEqual([
      { path: 'p.fp', line: 3, column: 9, endLine: 3, endColumn: 10 },
      { path: 'p.fp', line: 4, column: 1, endLine: 4, endColumn: 4 },
    ]);
  });
  test('no prefix of a program is an internal error', () => {
    const source =
      '!!ARBvp1.0 ADDRESS a; PARAM m[] = { state.matrix.mvp.row[0..1], {1, -2} }; SWZ result.color, m[a.x - 1], 0, -x, 1, w; END';
    for (let length = 0; length < source.length; length++) {
      const codes = compileArb(source.slice(0, length)).diagnostics.map(({ code }) => code);
      expect(codes).toEqual([expect.stringMatching(/^(syntax-error|invalid-header)$/)]);
    }
  });
  test('sizes are bounded', () => {
    const arrays = Array.from({ length: 20 }, (_, i) => `PARAM p${i}[] = { program.local[0..1023] };`);
    expect(compile('vp', arrays.join('')).diagnostics[0].code).toBe('limit-parameters');
    expect(compile('vp', ' '.repeat(2 ** 20)).diagnostics[0].code).toBe('limit-source-size');
    expect(compile('vp', `TEMP ${'a,'.repeat(40_000)}a;`).diagnostics[0].code).toBe('limit-statement-size');
  });
});

describe('names and options', () => {
  accepts('fp', 'TEMP ARL, vertex, ADDRESS; ALIAS b = ARL; MOV b, vertex;');
  refuses('vp', 'TEMP ARL;', 'reserved');
  refuses('fp', 'TEMP MOV_SAT;', 'reserved');
  refuses('vp', 'TEMP a; ADDRESS a;', 'already declared');
  refuses('vp', 'ALIAS a = a;', 'not declared');
  refuses('vp', 'PARAM a = vertex.color; MOV result.color, a;', "'PARAM' needs");
  refuses('fp', 'ADDRESS a;', 'no address registers');
  accepts('fp', 'OPTION ARB_fog_exp; OPTION ARB_fog_exp; OPTION ARB_precision_hint_nicest;');
  refuses('fp', 'OPTION ARB_fog_exp; OPTION ARB_fog_linear;', 'cannot be used with');
  refuses('vp', 'OPTION ARB_fog_exp;', 'has no option');
  refuses('fp', 'TEMP a; OPTION ARB_fog_exp;', 'must come before');
  refuses('vp', 'OPTION ARB_position_invariant; OUTPUT p = result.position;', 'ARB_position_invariant');
  refuses('fp', 'MOV result.color[1], 0;', 'ARB_draw_buffers');
  accepts('fp', 'OPTION ARB_draw_buffers; MOV result.color[1], 0;');
});

describe('bindings', () => {
  accepts(
    'vp',
    'MOV result.color.back.secondary, state.texgen.eye.r.x; MOV result.pointsize, state.light[7].spot.direction;',
  );
  accepts('fp', 'ADD result.depth.z, state.texenv[1].color.r, state.matrix.texture[2].invtrans.row[3].wzyx;');
  refuses('vp', 'PARAM a = state.light[8].half;', 'the highest is 7');
  refuses('fp', 'PARAM a = state.clip[0].plane;', 'has no binding');
  refuses('vp', 'PARAM a = state.matrix.mvp;', 'needs an array');
  refuses('vp', 'PARAM a[3] = { state.matrix.mvp };', 'but 4 are bound');
  refuses('vp', 'PARAM a[] = { program.env[3..1] };', 'lower index');
  refuses('vp', 'PARAM a = {1, 2, 3, 4, 5};', 'at most 4');
  refuses('vp', 'ADD result.color, vertex.color, vertex.attrib[3];', 'is bound both');

  test('a misspelt binding gets a suggestion', () => {
    expect(compile('vp', 'ATTRIB n = vertex.normals;').diagnostics[0].notes).toEqual([
      { message: "did you mean 'vertex.normal'?" },
    ]);
  });
});

describe('operands', () => {
  refuses('vp', 'TEMP a; ADD a, a;', 'takes 3 operands');
  refuses('vp', 'TEMP a; MOV_SAT a, a;', 'no instruction');
  refuses('fp', 'KIL_SAT 1;', 'no instruction');
  refuses('vp', 'TEMP a; RCP a, a;', 'is a scalar');
  refuses('vp', 'TEMP a; MOV a, a.xy;', '1 or 4');
  refuses('vp', 'TEMP a; MOV a.yx, a;', 'in order');
  refuses('vp', 'TEMP a; MOV a, a.r;', "from 'xyzw'");
  refuses('fp', 'TEMP a; SWZ a, a, x, g, 0, 1;', "or from 'rgba'");
  refuses('fp', 'TEMP a; SWZ a, a.xyzw, x, y, 0, 1;', 'no sign or swizzle');
  refuses('vp', 'MOV vertex.color, 1;', 'can be written');
  refuses('vp', 'MOV result.color, result.position;', 'cannot be read');
  refuses('vp', 'TEMP a; ARL a.x, a.x;', "'ADDRESS' register");
  refuses('vp', 'PARAM m[] = {1, 2}; MOV result.color, m[2];', 'out of range');
  refuses('vp', 'ADDRESS a; MOV result.color, program.env[a.x];', 'indexed by a register');
  refuses('vp', 'ADDRESS a; PARAM m[] = {program.env[0..1], program.env[1]}; MOV result.color, m[a.x];', 'bound twice');
});

describe('textures', () => {
  for (const target of ['1D', '2D', '3D', 'CUBE', 'RECT', 'SHADOW1D', 'SHADOW2D', 'SHADOWRECT'])
    accepts(
      'fp',
      `OPTION ARB_fragment_program_shadow; TEMP a; TXB a, a, texture, ${target}; TXP_SAT a, a, texture[0], ${target};`,
    );
  refuses('fp', 'TEMP a; TEX a, a, texture[0], SHADOW2D;', 'ARB_fragment_program_shadow');
  refuses('fp', 'TEMP a; TEX a, a, texture[0], 2D; TEX a, a, texture[0], 3D;', 'but as 2D earlier');
  refuses('fp', 'TEMP a; TEX a, a, texture[16], 2D;', 'out of range');
  refuses('fp', 'TEMP a; TEX a, a, a, 2D;', 'expected a texture unit');
});
