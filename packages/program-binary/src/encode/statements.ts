import type { Statement } from '@tepui/glsl-ir';
import { STATEMENT_HINTS, STATEMENTS } from '../format/codes';
import { writeLocal } from './declarations';
import type { Encoder } from './encoder';
import { writeExpression } from './expressions';

export function writeStatements(out: Encoder, statements: readonly Statement[]): void {
  out.uint(statements.length);
  for (const node of statements) {
    if ('hints' in node && node.hints) {
      out.byte(STATEMENT_HINTS);
      out.record(Object.entries(node.hints));
    }
    out.byte(STATEMENTS[node.kind]);
    out.position(node.pos);
    switch (node.kind) {
      case 'declare':
        writeLocal(out, node.variable);
        writeExpression(out, node.value);
        break;
      case 'evaluate':
        writeExpression(out, node.expression);
        break;
      case 'if':
        writeExpression(out, node.condition);
        writeStatements(out, node.whenTrue);
        writeStatements(out, node.whenFalse);
        break;
      case 'loop':
        out.byte(Number(node.testFirst));
        writeExpression(out, node.condition);
        writeExpression(out, node.step);
        writeStatements(out, node.body);
        break;
      case 'switch':
        writeExpression(out, node.selector);
        out.uint(node.cases.length);
        for (const { labels, isDefault, body } of node.cases) {
          out.byte(Number(isDefault));
          out.list(labels, (label) => out.int(label));
          writeStatements(out, body);
        }
        break;
      case 'return':
        writeExpression(out, node.value);
        break;
    }
  }
}
