import type { Expression, Statement } from './ir';

export type ExpressionVisitor = (expression: Expression) => void;

/** Visits an expression and all inside it: parents first, operands left to right. */
export function walkExpression(root: Expression, onExpression: ExpressionVisitor): void {
  // A chain such as `a + b + c + ...` is as deep as it is long, so this keeps its own stack.
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    onExpression(node);
    switch (node.kind) {
      case 'constant':
      case 'variable':
        break;
      case 'field':
      case 'swizzle':
        pending.push(node.object);
        break;
      case 'index':
        pending.push(node.index, node.object);
        break;
      case 'unary':
        pending.push(node.operand);
        break;
      case 'update':
        pending.push(node.target);
        break;
      case 'binary':
        pending.push(node.right, node.left);
        break;
      case 'assign':
        pending.push(node.value, node.target);
        break;
      case 'conditional':
        pending.push(node.whenFalse, node.whenTrue, node.condition);
        break;
      case 'length':
        pending.push(node.array);
        break;
      default:
        for (let i = node.args.length - 1; i >= 0; i--) pending.push(node.args[i]);
        if (node.kind === 'subroutine-call') pending.push(node.selector);
    }
  }
}

/** Visits every expression of the statements, and each statement if asked to, parents first. */
export function walkStatements(
  statements: readonly Statement[],
  onExpression: ExpressionVisitor,
  onStatement?: (statement: Statement) => void,
): void {
  for (const statement of statements) {
    onStatement?.(statement);
    switch (statement.kind) {
      case 'declare':
      case 'return':
        if (statement.value) walkExpression(statement.value, onExpression);
        break;
      case 'evaluate':
        walkExpression(statement.expression, onExpression);
        break;
      case 'if':
        walkExpression(statement.condition, onExpression);
        walkStatements(statement.whenTrue, onExpression, onStatement);
        walkStatements(statement.whenFalse, onExpression, onStatement);
        break;
      case 'loop':
        if (statement.condition) walkExpression(statement.condition, onExpression);
        if (statement.step) walkExpression(statement.step, onExpression);
        walkStatements(statement.body, onExpression, onStatement);
        break;
      case 'switch':
        walkExpression(statement.selector, onExpression);
        for (const { body } of statement.cases) walkStatements(body, onExpression, onStatement);
        break;
    }
  }
}
