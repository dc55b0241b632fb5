/** The macros that choose among a shader's branches. */

import { appendTo, blankComments, type TextEdit } from '@tepui/base';

const CONDITIONAL = /^[ \t]*#[ \t]*(if|elif|else|endif)(?:n?def)?\b(.*)/gm;

function namesIn(condition: string): string[] {
  return condition.match(/\b(?!defined\b|GL_|__)[a-z_]\w*/gi) ?? [];
}

/** Each macro that is tested, with the numbers that it is compared with. */
export function testedMacros(text: string): Map<string, number[]> {
  const tested = new Map<string, number[]>();
  for (const [, , condition] of blankComments(text).matchAll(CONDITIONAL)) {
    for (const name of namesIn(condition)) if (!tested.has(name)) tested.set(name, []);
    for (const [, name, operator, number] of condition.matchAll(/\b(\w+)\s*([=!<>]=?)\s*(\d+)/g))
      if (tested.has(name)) appendTo(tested, name, Number(number) + (operator === '>' ? 1 : operator === '<' ? -1 : 0));
  }
  return tested;
}

/** For each conditional that is open at an offset, its directives so far. */
function chainsAt(text: string, offset: number): RegExpExecArray[][] {
  const open: RegExpExecArray[][] = [];
  for (const directive of blankComments(text.slice(0, offset)).matchAll(CONDITIONAL)) {
    if (directive[1] === 'endif') open.pop();
    else if (directive[1] === 'if') open.push([directive]);
    else open.at(-1)?.push(directive);
  }
  return open;
}

/** The macros that decide whether the code at an offset is compiled. */
export function guardsAt(text: string, offset: number): string[] {
  return chainsAt(text, offset).flatMap((chain) => chain.flatMap(([, , condition]) => namesIn(condition)));
}

/** Whether the code at an offset is in conditionals, each of which a macro decides, unlike `#if 0`. */
export function isLeftToMacros(text: string, offset: number): boolean {
  const chains = chainsAt(text, offset);
  return chains.length > 0 && chains.every((chain) => chain.some(([, , condition]) => namesIn(condition).length > 0));
}

/** Makes the code at an offset be compiled, whatever the macros are. */
export function editsToReach(text: string, offset: number): TextEdit[] {
  return chainsAt(text, offset).flatMap((chain) =>
    chain.flatMap(({ 0: line, 1: kind, index }, at) =>
      kind === 'else'
        ? []
        : [{ start: index, end: index + line.length, text: `#${kind} ${Number(at === chain.length - 1)}` }],
    ),
  );
}
