import { describe, it } from 'vitest';
import { expectPass } from '../testing/expect-pass';
import { expectResults } from '../testing/from-source';
import { lowerOutputsToTemporaries } from './lower-outputs-to-temporaries';
import { optControlFlow } from './opt-control-flow';
import { optCse } from './opt-cse';
import { optDeadCode } from './opt-dead-code';
import { optGlobals } from './opt-globals';
import { optInline } from './opt-inline';
import { optSelect } from './opt-select';
import { optSimplify } from './opt-simplify';
import { optSplitVariables } from './opt-split-variables';
import { optUnroll } from './opt-unroll';
import { optVarsToSsa } from './opt-vars-to-ssa';

const a = '%a: float = load($a)';
const c = '%c: bool = load($c)';
const v = '%v: vec4 = load($v)';
const main = (code) => `function @main(): void { ${code} return() }`;
const counted = (limit, body = '') =>
  `loop(0) test (%i: int) { %t: bool = lt(%i, ${limit}) while(%t) } body { %f: float = convert(%i) store($o, %f) ${body} continue() } step () { %j: int = add(%i, 1) repeat(%j) }`;

describe('optSimplify', () => {
  it('folds in 32 bits', () =>
    expectPass(optSimplify, '%x: float = add(16777216.0, 1.0) store($o, %x)', 'store($o, 16777216.0)'));
  it('merges operations at the highest of their precisions', () =>
    expectPass(
      optSimplify,
      `${a} %x: highp float = floor(%a) %y: mediump float = floor(%x) store($o, %y)`,
      `${a} %x: highp float = floor(%a) %y: highp float = floor(%a) store($o, %y)`,
    ));
  it('leaves an infinity to the GPU', () => expectPass(optSimplify, '%x: float = div(1.0, 0.0) store($o, %x)'));
  it('sees through a constructor', () =>
    expectPass(
      optSimplify,
      `${a} %p: vec2 = construct(1.0, %a) %x: float = swizzle[y](%p) store($o, %x)`,
      `${a} %p: vec2 = construct(1.0, %a) store($o, %a)`,
    ));
  it('widens a scalar that a rule leaves', () =>
    expectPass(
      optSimplify,
      `${a} %x: vec4 = mul(%a, vec4(1, 1, 1, 1)) store($w, %x)`,
      `${a} %x: vec4 = construct(%a) store($w, %x)`,
    ));
  const inexactly = (shader) => optSimplify(shader, { inexact: true });
  it('applies a rule that only rounds', () =>
    expectPass(optSimplify, `${a} %x: float = add(%a, 0.0) store($o, %x)`, `${a} store($o, %a)`));
  it('keeps a NaN unless told not to', () => {
    expectPass(optSimplify, `${a} %x: float = mul(%a, 0.0) store($o, %x)`);
    expectPass(inexactly, `${a} %x: float = mul(%a, 0.0) store($o, %x)`, `${a} store($o, 0.0)`);
  });
  it.each(['pow(-2.0, 2.0)', 'pow(0.0, 0.0)', 'atan(0.0, 0.0)', 'smoothstep(1.0, 1.0, 1.0)', 'length(1e30)'])(
    'leaves %s to the GPU, where it may not be a number',
    (call) => expectPass(optSimplify, `%x: float = ${call} store($o, %x)`),
  );
  it('spares an exact instruction', () => expectPass(inexactly, `${a} %x: float = exact mul(%a, 0.0) store($o, %x)`));
  it('can have inexact rules off', () =>
    expectPass((shader) => optSimplify(shader, { inexact: false }), `${a} %x: float = add(%a, 0.0) store($o, %x)`));
});

describe('optControlFlow', () => {
  it('keeps the arm that is taken', () =>
    expectPass(
      optControlFlow,
      '(%x: float) = if(false) { yield(1.0) } else { yield(2.0) } store($o, %x)',
      'store($o, 2.0)',
    ));
  it('drops what follows a certain jump', () =>
    expectPass(
      optControlFlow,
      'if(true) { discard() } else { yield() } store($o, 1.0)',
      'function @main(): void { discard() }',
    ));
  it('picks the case of a constant switch', () =>
    expectPass(
      optControlFlow,
      'switch(2) case 1 { store($o, 1.0) break() } case default { store($o, 9.0) break() }',
      'store($o, 9.0)',
    ));
  it('keeps a phi whose one value comes from inside', () =>
    expectPass(
      optControlFlow,
      `(%x: float) = loop() test () { ${a} %t: bool = lt(%a, 0.0) while(%t, %a) } body { continue() } step () { repeat() } store($o, %x)`,
    ));
});

describe('optCse', () => {
  it('merges commuted operands', () =>
    expectPass(
      optCse,
      `${a} %x: float = add(%a, 2.0) %y: float = add(2.0, %a) store($o, %y)`,
      `${a} %x: float = add(%a, 2.0) store($o, %x)`,
    ));
  it('forwards a store', () =>
    expectPass(optCse, 'store($o, 1.0) %x: float = load($o) store[x]($w, %x)', 'store($o, 1.0) store[x]($w, 1.0)'));
  it('reloads after a branch that stores', () =>
    expectPass(
      optCse,
      `${c} %x: float = load($o) if(%c) { store($o, 1.0) yield() } else { yield() } %y: float = load($o)`,
    ));
  it('reloads in a loop that stores later', () =>
    expectPass(optCse, `%x: vec4 = load($w) ${counted(9, '%y: vec4 = load($w) store[x]($w, %f)')}`));
  it('does not reuse a value from another arm', () =>
    expectPass(optCse, `${c} if(%c) { ${a} yield() } else { %b: float = load($a) yield() }`));
  it('keeps precisions apart', () => expectPass(optCse, `${a} %x: lowp float = sin(%a) %y: highp float = sin(%a)`));
});

describe('optDeadCode', () => {
  it('drops a branch whose result is unused', () =>
    expectPass(optDeadCode, `${c} (%x: float) = if(%c) { ${a} yield(%a) } else { yield(0.0) }`, ''));
  it('drops a value that only feeds itself', () =>
    expectPass(
      optDeadCode,
      counted(9)
        .replace('loop(0) test (%i: int', 'loop(0, 0) test (%i: int, %k: int')
        .replace('repeat(%j)', '%l: int = add(%k, %i) repeat(%j, %l)'),
      counted(9),
    ));
  it('keeps all of a long chain of values that each feed the next round', () => {
    const each = (text) => Array.from({ length: 12 }, (_, i) => text(12 - i)).join(' ');
    const shift = each((i) => `a${i} = a${i - 1} + 1.0;`);
    const code = `float a0 = 100.0; ${each((i) => `float a${i};`)} for (int i = 0; i < n * 6; i++) { ${shift} } o = a12;`;
    expectResults(code, [0, 6, 112]);
  });
  it('drops a local that is never read', () => expectPass(optDeadCode, 'local $x: float store($x, 1.0)', ''));
  it('keeps a discard', () => expectPass(optDeadCode, `${c} if(%c) { discard() } else { yield() }`));
  it('drops an unused call only if it does nothing', () => {
    const acting = 'function @g(): float { store($o, 1.0) return(1.0) }';
    expectPass(
      optDeadCode,
      `function @f(): float { return(1.0) } ${acting} ${main('%x: float = call[@f]() %y: float = call[@g]()')}`,
      `${acting} ${main('%y: float = call[@g]()')}`,
    );
  });
});

describe('optVarsToSsa', () => {
  it('merges the arms of a branch', () =>
    expectPass(
      optVarsToSsa,
      `local $x: float ${c} if(%c) { store($x, 1.0) yield() } else { yield() } %x: float = load($x) store($o, %x)`,
      `${c} (%x: float) = if(%c) { yield(1.0) } else { yield(0.0) } store($o, %x)`,
    ));
  it('rebuilds a vector written in part', () =>
    expectPass(
      optVarsToSsa,
      `local $x: vec4 ${v} store($x, %v) store[w]($x, 1.0) %x: vec4 = load($x) store($w, %x)`,
      `${v} %s: vec3 = swizzle[xyz](%v) %x: vec4 = construct(%s, 1.0) store($w, %x)`,
    ));
  it('leaves a dynamic index in memory', () =>
    expectPass(optVarsToSsa, 'local $x: float[2] %n: int = load($n) %e: float = element($x, %n) store(%e, 1.0)'));
  it('leaves an index out of range in memory', () =>
    expectPass(optVarsToSsa, 'local $x: float[2] %e: float = element($x, 2) store(%e, 1.0)'));
});

describe('optSplitVariables', () => {
  it('gives each element a variable', () =>
    expectPass(
      optSplitVariables,
      'local $x: float[2] %e: float = element($x, 1) store(%e, 1.0)',
      'local $x_0: float local $x_1: float store($x_1, 1.0)',
    ));
  it('leaves a dynamic index', () =>
    expectPass(optSplitVariables, 'local $x: float[2] %n: int = load($n) %e: float = element($x, %n) store(%e, 1.0)'));
});

describe('optGlobals', () => {
  it('makes a global of main a local', () =>
    expectPass(
      optGlobals,
      `global $g: float = 2.0 ${main('store($g, 1.0)')}`,
      'local $g: float store($g, 2.0) store($g, 1.0)',
    ));
  it('leaves one that another function writes', () =>
    expectPass(optGlobals, `global $g: float function @f(): void { store($g, 1.0) return() } ${main('call[@f]()')}`));
});

describe('optSelect', () => {
  const branch = (arm) => `${a} ${c} (%x: float) = if(%c) { ${arm} yield(%y) } else { yield(%a) } store($o, %x)`;
  it('flattens a small branch', () =>
    expectPass(
      optSelect,
      branch('%y: float = neg(%a)'),
      `${a} ${c} %y: float = neg(%a) %x: float = select(%c, %y, %a) store($o, %x)`,
    ));
  it('does not move a derivative', () => expectPass(optSelect, branch('%y: float = dFdx(%a)')));
  it('does not divide an integer that a branch guards', () =>
    expectPass(optSelect, branch('%n: int = load($n) %q: int = div(1, %n) %y: float = convert(%q)')));
});

describe('optUnroll', () => {
  it('writes out a short loop', () =>
    expectPass((shader) => optUnroll(shader) && optSimplify(shader), counted(2), 'store($o, 0.0) store($o, 1.0)'));
  it('leaves a long loop', () => expectPass(optUnroll, counted(100)));
  it('leaves a loop that breaks', () =>
    expectPass(optUnroll, `${c} ${counted(2, 'if(%c) { break() } else { yield() }')}`));
});

describe('optInline', () => {
  const twice = main('%x: float = call[@f](1.0) %y: float = call[@f](%x) store($o, %y)');
  it('inlines a small function', () =>
    expectPass(
      optInline,
      `function @f(%p: float): float { %r: float = sin(%p) return(%r) } ${twice}`,
      '%x: float = sin(1.0) %y: float = sin(%x) store($o, %y)',
    ));
  it('keeps a large function with several callers', () =>
    expectPass(optInline, `function @f(%p: float): float { ${'store($o, %p) '.repeat(40)} return(%p) } ${twice}`));
});

describe('lowerOutputsToTemporaries', () => {
  const shader = (stage, rest) => `shader ${stage} gl 450 out $p: float ${rest}`;
  it('stores at each EmitVertex', () =>
    expectPass(
      lowerOutputsToTemporaries,
      shader('geometry', main('store($p, 1.0) EmitVertex()')),
      shader(
        'geometry',
        `global $p.1: float ${main('store($p.1, 1.0) %x: float = load($p.1) store($p, %x) EmitVertex()')}`,
      ),
    ));
  it('leaves tessellation control alone', () =>
    expectPass(lowerOutputsToTemporaries, shader('tess-control', main('store($p, 1.0)'))));
});
