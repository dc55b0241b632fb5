/** Finds slips in the `#if` branches that a check has passed over, and that the host's macros may choose. */

import { appendTo, blankComments, editText, type MappedText } from '@tepui/base';
import type { Diagnostic } from '@tepui/compiler';
import type { Values } from '@tepui/engines';
import type { HostedShader } from '../hosted-program';
import { type Attempt, attempt, type CheckContext } from './attempt';
import { editsToReach, guardsAt, isLeftToMacros } from './conditionals';
import { declaredNames, isSlipOf, nameIn } from './near-miss';

const MOST_SUSPECTS = 8;
/** Each rare name is compared with each declared one. */
const MOST_COMPARISONS = 1_000_000;

/** The names that are written just once, in a branch, and are nearly a name that is declared. */
function suspectsIn(text: string): { name: string; offset: number; meant: string }[] {
  const code = blankComments(text).replace(/^[ \t]*#(?!\s*define).*/gm, (line) => ' '.repeat(line.length));
  const places = new Map<string, number[]>();
  for (const { 0: name, index } of code.matchAll(/(?<![.\w])[a-z_]\w*/gi)) appendTo(places, name, index);
  const declared = new Set(declaredNames(code));
  const rare = [...places].filter(([name, offsets]) => offsets.length === 1 && !declared.has(name));
  if (rare.length * declared.size > MOST_COMPARISONS) return [];
  return rare.flatMap(([name, [offset]]) => {
    const meant = [...declared].find((known) => isSlipOf(name, known));
    return meant && isLeftToMacros(text, offset) ? [{ name, offset, meant }] : [];
  });
}

export function slipsInOtherBranches(
  shaders: readonly HostedShader[],
  main: Attempt,
  part: number,
  context: CheckContext,
): Diagnostic[] {
  const { text, undeclared, isParsed, isOpen } = main.stages[part];
  const shader = shaders[part];
  if (!isParsed || !shader.entry || shader.unseen === 'nothing' || !/#\s*if/.test(text.text)) return [];
  const errorFor = (name: string, forced: MappedText, macros: Values): Diagnostic | undefined => {
    const changed = shaders.map((each) => (each === shader ? { ...each, text: forced } : each));
    return attempt(changed, macros, { ...context, link: false }).stages[part].undeclared.find(
      (each) => nameIn(each) === name,
    );
  };
  const suspects = suspectsIn(text.text).filter(
    ({ name }) =>
      !shader.laterMacros.includes(name) &&
      (!isOpen || name.length > 2) &&
      undeclared.every((each) => nameIn(each) !== name),
  );
  return suspects.slice(0, MOST_SUSPECTS).flatMap(({ name, offset, meant }) => {
    const forced = editText(text, editsToReach(text.text, offset));
    const guards = guardsAt(text.text, offset);
    const error = errorFor(name, forced, {});
    // The engine may declare it under the same macros.
    if (!error || !errorFor(name, forced, Object.fromEntries(guards.map((guard) => [guard, 1])))) return [];
    const branch = `this branch is compiled for other values of '${[...new Set(guards)].join("' and '")}'`;
    return [{ ...error, notes: [{ message: `did you mean '${meant}'?` }, { message: branch }] }];
  });
}
