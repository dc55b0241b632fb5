import { BOOL, type ControlHints, type Declare, type If, type Loop, type Statement, VOID } from '@tepui/glsl-ir';
import { filledConst } from '../ir/create';
import { isControl, jumpOf } from '../ir/query';
import { variableOperand } from './access';
import type { Translation } from './context';
import { translateSwitch } from './switch';

function translateDeclare(cx: Translation, { variable, value }: Declare): void {
  // A local starts as zero, but one declared in a loop must do so on every round.
  if (!value && (cx.loopDepth === 0 || variable.type.hasOpaque)) return;
  const place = variableOperand(cx, variable);
  cx.builder.store(place, value ? cx.value(value) : filledConst(place.type, 0));
}

function translateIf(cx: Translation, statement: If): void {
  const b = cx.builder;
  const condition = cx.value(statement.condition);
  const whenTrue = b.nested('yield', () => void translateStatements(cx, statement.whenTrue));
  const whenFalse = b.nested('yield', () => void translateStatements(cx, statement.whenFalse));
  b.ifBlocks(condition, whenTrue, whenFalse, []);
  if (jumpOf(whenTrue).op !== 'yield' && jumpOf(whenFalse).op !== 'yield') b.jump('unreachable');
}

function continuesLoop(statements: readonly Statement[]): boolean {
  return statements.some((statement) => {
    if (statement.kind === 'if') return continuesLoop(statement.whenTrue) || continuesLoop(statement.whenFalse);
    if (statement.kind === 'switch') return statement.cases.some((item) => continuesLoop(item.body));
    return statement.kind === 'continue';
  });
}

function translateLoop(cx: Translation, { condition, testFirst, step, body }: Loop): void {
  const b = cx.builder;
  const { pos } = b;
  const runBody = (): void => translateStatements(cx, body);
  cx.loopDepth++;
  if (testFirst || !condition) {
    b.loop(
      () => (condition ? cx.value(condition) : b.bool(true)),
      runBody,
      () => step && cx.value(step),
    );
  } else if (continuesLoop(body)) {
    const again = b.local('again', BOOL).place;
    b.store(again, b.bool(true));
    b.loop(
      () => b.load(again),
      runBody,
      () => b.store(again, cx.value(condition)),
    );
  } else {
    b.loop(
      () => b.bool(true),
      () => {
        runBody();
        b.pos = pos;
        if (!b.terminated) b.if(b.op('not', cx.value(condition)), () => b.jump('break'));
      },
    );
  }
  cx.loopDepth--;
}

function hintLastConstruct({ builder }: Translation, hints: ControlHints): void {
  const construct = builder.block.findLast(isControl);
  if (construct) construct.data.hints = hints;
}

export function translateStatements(cx: Translation, statements: readonly Statement[]): void {
  const b = cx.builder;
  for (const statement of statements) {
    if (b.terminated) return;
    if (statement.pos >= 0) b.pos = statement.pos;
    switch (statement.kind) {
      case 'declare':
        translateDeclare(cx, statement);
        break;
      case 'evaluate':
        cx.value(statement.expression);
        break;
      case 'if':
        translateIf(cx, statement);
        break;
      case 'return': {
        const value = statement.value && cx.value(statement.value);
        if (b.fn.returnType.kind === 'void') b.jump('return');
        else b.jump('return', [value ?? filledConst(b.fn.returnType, 0)]);
        break;
      }
      case 'loop':
        translateLoop(cx, statement);
        break;
      case 'switch':
        translateSwitch(cx, statement);
        break;
      case 'demote':
        b.demote();
        break;
      case 'ignoreIntersectionEXT':
      case 'terminateRayEXT':
        b.typed(statement.kind, VOID, []);
        break;
      default:
        b.jump(statement.kind);
    }
    if ('hints' in statement && statement.hints) hintLastConstruct(cx, statement.hints);
  }
}
