import { chainRoot, type Expression, type IrFunction, VOID, walkExpression, walkStatements } from '@tepui/glsl-ir';
import type { ast } from '@tepui/glsl-parser';
import { calleesFirst } from '../flow/calls';
import { type Claim, perSubject, type Subject } from '../subject';
import { hasDirective, touchesMacro } from '../unseen-code';

function isPureBuiltin(node: Extract<Expression, { kind: 'builtin' }>): boolean {
  const { foldable, texture, parameters } = node.signature;
  return (foldable || texture !== null) && parameters.every(({ direction }) => direction === 'in');
}

/** Whether an expression, leaving its operands aside, does more than give a value. */
function acts(node: Expression, isPure: (fn: IrFunction) => boolean): boolean {
  if (node.kind === 'call') return !isPure(node.callee);
  if (node.kind === 'builtin') return !isPureBuiltin(node);
  return node.kind === 'assign' || node.kind === 'update' || node.kind === 'subroutine-call';
}

/** Those that only work out their result, under any macros. */
const pureFunctions = /* @__PURE__ */ perSubject((subject): ReadonlySet<IrFunction> => {
  const pure = new Set<IrFunction>();
  const bodies = new Map(subject.definitions.map(({ fn, body }) => [fn, body]));
  for (const fn of calleesFirst(subject.shader)) {
    const body = bodies.get(fn);
    let isPure = fn.parameters.every(({ direction }) => direction === 'in') && !(body && hasDirective(subject, body));
    walkStatements(
      fn.body ?? [],
      (node) => {
        const mode = 'target' in node && chainRoot(node.target)?.mode;
        isPure &&= mode === 'local' || mode === 'parameter' || !acts(node, (callee) => pure.has(callee));
        isPure &&= node.type.kind !== 'ray-query';
      },
      ({ kind }) => {
        isPure &&= ['declare', 'evaluate', 'if', 'loop', 'switch', 'return', 'break', 'continue'].includes(kind);
      },
    );
    if (isPure && fn.returnType !== VOID) pure.add(fn);
  }
  return pure;
});

function hasEffect(subject: Subject, value: Expression): boolean {
  if (value.kind === 'assign' || value.kind === 'update' || value.type === VOID) return true;
  let found = false;
  walkExpression(value, (node) => {
    found ||= acts(node, (fn) => pureFunctions(subject).has(fn));
  });
  return found;
}

function helpFor(node: ast.Expression): string {
  if (node.kind === 'binary' && node.operator === '==') return "to assign, write '='";
  return node.kind === 'call' ? 'the call changes no argument: assign its result' : 'assign the value, or remove it';
}

export function* noEffect(subject: Subject): Generator<Claim> {
  for (const statement of subject.definitions.flatMap(({ statements }) => statements)) {
    const node = statement.kind === 'expression' ? statement.expression : statement.kind === 'loop' && statement.step;
    const value = node && subject.facts.values.get(node);
    if (!node || !value || hasEffect(subject, value) || touchesMacro(subject, { pos: node.pos, end: node.pos + 1 }))
      continue;
    // A name alone is how a shader makes a static use of something.
    if (node.kind === 'identifier' && statement.kind === 'expression') continue;
    yield { message: 'this has no effect', at: node, notes: [{ message: helpFor(node) }] };
  }
}
