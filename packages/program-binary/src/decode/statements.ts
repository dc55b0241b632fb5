import type { Position } from '@tepui/base';
import { BOOL, type Enclosure, irRules, type Statement, type SwitchCase } from '@tepui/glsl-ir';
import { readLocal } from './declarations';
import type { Decoder } from './decoder';
import { readExpression, readOptionalExpression } from './expressions';

function readDeclare(reader: Decoder, pos: Position): Statement {
  const variable = readLocal(reader, 'local');
  reader.locals.push(variable);
  const value = readOptionalExpression(reader);
  if (value) irRules.expectType(value, variable.type);
  if (variable.isConst && value?.kind === 'constant') variable.initializer = value;
  return { kind: 'declare', variable, value, pos };
}

function readSwitch(reader: Decoder, pos: Position, enclosure: Enclosure): Statement {
  const selector = readExpression(reader);
  const cases = reader.list((): SwitchCase => {
    const isDefault = reader.flag();
    const labels = reader.list(() => reader.int());
    return { labels, isDefault, body: readStatements(reader, enclosure === 'loop' ? 'loop' : 'switch') };
  });
  irRules.checkSwitch(selector, cases);
  return { kind: 'switch', selector, cases, pos };
}

function readStatement(reader: Decoder, enclosure: Enclosure): Statement {
  const kind = reader.pick(reader.statements, reader.byte(), 'kind of statement');
  const pos = reader.position();
  switch (kind) {
    case 'declare':
      return readDeclare(reader, pos);
    case 'evaluate':
      return { kind, expression: readExpression(reader), pos };
    case 'if': {
      const condition = irRules.expectType(readExpression(reader), BOOL);
      const whenTrue = readStatements(reader, enclosure);
      return { kind, condition, whenTrue, whenFalse: readStatements(reader, enclosure), pos };
    }
    case 'loop': {
      const testFirst = reader.flag();
      const condition = readOptionalExpression(reader);
      if (condition) irRules.expectType(condition, BOOL);
      const step = readOptionalExpression(reader);
      return { kind, condition, testFirst, step, body: readStatements(reader, 'loop'), pos };
    }
    case 'switch':
      return readSwitch(reader, pos, enclosure);
    case 'return': {
      const value = readOptionalExpression(reader);
      irRules.checkReturn(value, reader.returnType);
      return { kind, value, pos };
    }
    case 'break':
    case 'continue':
    case 'discard':
    case 'demote':
      irRules.checkJump(kind, enclosure, reader.scope.language.stage);
      return { kind, pos };
  }
}

export function readStatements(reader: Decoder, enclosure: Enclosure): Statement[] {
  const statements: Statement[] = [];
  reader.enter();
  for (let left = reader.count(); left > 0; left--) statements.push(readStatement(reader, enclosure));
  reader.leave();
  return statements;
}
