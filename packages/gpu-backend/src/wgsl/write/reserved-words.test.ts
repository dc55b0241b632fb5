import { expect, test } from 'vitest';
import { isKeyword } from './reserved-words';

const IN_BOTH_LANGUAGES = `break case const continue default discard else false for if return struct switch true while
active asm attribute cast class coherent common demote do enum extern external filter goto highp inline interface layout
lowp mediump namespace noinline noperspective partition patch precise precision public readonly resource restrict shared
sizeof smooth static subroutine template this typedef union using varying volatile writeonly`;

test('the words that WGSL shares with GLSL are keywords', () => {
  expect(IN_BOTH_LANGUAGES.split(/\s/).filter((word) => !isKeyword(word))).toEqual([]);
});

test("GLSL's other words stay free", () => {
  expect(['input', 'out', 'sample', 'buffer', 'texture2D'].filter(isKeyword)).toEqual([]);
});
