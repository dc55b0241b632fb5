import { chainRoot, hasSideEffects, type Variable } from '@tepui/glsl-ir';
import type { Fix } from '../../answers';
import { type Declared, declaredIn, mentionedIn, servesNoOther } from '../declarations';
import { removing } from '../fixes';
import { directionsOf } from '../flow/calls';
import { type Claim, perSubject, type Subject, type Surroundings } from '../subject';
import { hasDirective, mayBeUsedUnseen, touchesMacro } from '../unseen-code';

/** A call needs somewhere to put even a result that is not wanted, and a length is used without a read. */
const neededUnread = /* @__PURE__ */ perSubject(({ facts }): ReadonlySet<Variable | undefined> => {
  const needed = new Set<Variable | undefined>();
  for (const [node, value] of facts.values) {
    if (node.kind !== 'call') continue;
    const measured = node.callee.kind === 'member' && facts.values.get(node.callee.object);
    if (measured) needed.add(chainRoot(measured));
    if (directionsOf(value) && 'args' in value) for (const argument of value.args) needed.add(chainRoot(argument));
  }
  return needed;
});

/** It is safe where no work is lost, and no other macros could bring a use. */
function removal(subject: Subject, { variable, declaration, declarator, block }: Declared): Fix | undefined {
  const { initializer } = declarator;
  const value = initializer && subject.facts.values.get(initializer);
  const standsAlone = declaration.declarators.length === 1 && !declaration.type.members;
  if (!standsAlone || (variable.mode === 'local' && !block) || (initializer && (!value || hasSideEffects(value))))
    return undefined;
  const rest = block && { pos: declaration.pos, end: block.end };
  const isPlain = rest !== undefined && !touchesMacro(subject, rest) && !hasDirective(subject, rest);
  const isSafe = isPlain && (!value || value.kind === 'constant');
  return removing(subject, { title: `Remove '${variable.name}'`, isSafe }, declaration);
}

export function* unusedVariable(subject: Subject, surroundings: Surroundings): Generator<Claim> {
  for (const declared of declaredIn(subject).values()) {
    const { variable, declarator } = declared;
    const { mode, name } = variable;
    if ((mode !== 'local' && mode !== 'global') || variable.read) continue;
    const isMentioned = mentionedIn(subject).has(variable);
    if (isMentioned && (!variable.written || neededUnread(subject).has(variable))) continue;
    if (mode === 'local' ? mayBeUsedUnseen(subject, variable) : !servesNoOther(subject, surroundings, declarator))
      continue;
    if (isMentioned) yield { message: `'${name}' is written, but never read`, at: declarator };
    else yield { message: `'${name}' is never used`, at: declarator, fix: removal(subject, declared) };
  }
}
