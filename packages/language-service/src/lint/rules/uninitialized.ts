import { isNumeric, SCALARS, type ScalarInfo, type Variable } from '@tepui/glsl-ir';
import type { Fix } from '../../answers';
import { declaredIn } from '../declarations';
import { exactPlace, replacing } from '../fixes';
import { writesIn } from '../flow/writes';
import { type Claim, noteAt, type Subject } from '../subject';
import { mayBeUsedUnseen, touchesMacro } from '../unseen-code';

const ZEROS: Readonly<Record<ScalarInfo['kind'], string>> = { float: '0.0', sint: '0', uint: '0u', bool: 'false' };

/** Zero is what browsers give already. */
function startAtZero(subject: Subject, variable: Variable): Fix | undefined {
  const { declaration, declarator } = declaredIn(subject).get(variable) ?? {};
  const { type, mode, name } = variable;
  if (!declaration || !declarator || !isNumeric(type) || mode === 'out') return undefined;
  // The type must be the same for every shader that has this text.
  const head = { pos: declaration.pos, end: declarator.end };
  if (touchesMacro(subject, declaration.type) || !exactPlace(subject, head)) return undefined;
  const { kind, width } = SCALARS[type.scalar];
  const zero = type.kind === 'scalar' && width === 32 ? ZEROS[kind] : `${type.name}(${ZEROS[kind]})`;
  const fix = { title: `Start '${name}' at ${zero}`, isSafe: true };
  return replacing(subject, fix, [[declarator, (written) => `${written} = ${zero}`]]);
}

export function* claimEarlyReads(subject: Subject, areCertain: boolean): Generator<Claim> {
  for (const { variable, part, expression, isCertain } of writesIn(subject).earlyReads.values()) {
    if (isCertain !== areCertain || !subject.isOwn(variable.pos) || mayBeUsedUnseen(subject, variable)) continue;
    const help = variable.mode === 'parameter' ? "an 'out' parameter starts with no value; 'inout' brings one in" : '';
    yield {
      message: `'${variable.name}${part}' ${isCertain ? 'is' : 'may be'} read before it is written`,
      at: subject.spanOf(expression),
      notes: [noteAt(subject, help || 'declared here, with no value', variable)],
      fix: startAtZero(subject, variable),
    };
  }
}

export function uninitialized(subject: Subject): Iterable<Claim> {
  return claimEarlyReads(subject, true);
}
