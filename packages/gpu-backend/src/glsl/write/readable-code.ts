import { exits, type If, type Loop, type Statement, type Switch } from '../../text/statement';
import type { ShapedFunction } from '../shape-stage';
import { asDoWhile } from '../tree/do-while';
import { writeHints } from './attributes';
import type { Writer } from './context';
import {
  casesOf,
  labelsOf,
  writeDeclaration,
  writeEffect,
  writeFunctionHeader,
  writeJump,
  writeLoopHeader,
} from './simple-statements';

const INDENT = '  ';

/** A statement to a line, with braces round every body but a lone jump. */
class Lines {
  text = '';

  constructor(private readonly cx: Writer) {}

  add(indent: string, line: string): void {
    this.text += `${indent}${line}\n`;
  }

  block(statements: readonly Statement[], outer: string): void {
    const indent = outer + INDENT;
    this.cx.names.enter();
    for (const statement of statements) this.statement(statement, indent);
    this.cx.names.leave();
  }

  private statement(statement: Statement, indent: string): void {
    const { cx } = this;
    if (statement.kind === 'if') this.branch(statement, indent);
    else if (statement.kind === 'switch') this.switch(statement, indent);
    else if (statement.kind === 'loop') this.loop(statement, indent);
    else if (statement.kind === 'declare') this.add(indent, `${writeDeclaration(cx, statement)};`);
    else if (statement.kind === 'assign' || statement.kind === 'evaluate')
      this.add(indent, `${writeEffect(cx, statement)};`);
    else if (statement.kind === 'return' && statement.value)
      this.add(indent, `return ${cx.expression(statement.value)};`);
    else this.add(indent, `${writeJump(cx, statement)};`);
  }

  private loop(loop: Loop, indent: string): void {
    const { cx } = this;
    const doWhile = asDoWhile(loop);
    cx.names.enter();
    this.add(indent, `${writeHints(cx, loop)}${doWhile ? 'do' : writeLoopHeader(cx, loop)} {`);
    this.block((doWhile ?? loop).body, indent);
    this.add(indent, doWhile ? `} while (${cx.expression(doWhile.condition)});` : '}');
    cx.names.leave();
  }

  private branch(first: If, indent: string): void {
    const [only] = first.whenTrue;
    const isJump = only?.kind === 'break' || only?.kind === 'continue' || only?.kind === 'discard';
    if (first.whenFalse.length === 0 && (isJump || (only?.kind === 'return' && !only.value))) {
      this.add(
        indent,
        `${writeHints(this.cx, first)}if (${this.cx.expression(first.condition)}) ${writeJump(this.cx, only)};`,
      );
      return;
    }
    let rest: readonly Statement[] = [first];
    for (let link = rest[0]; rest.length === 1 && link.kind === 'if'; link = rest[0]) {
      this.add(
        indent,
        `${link === first ? '' : '} else '}${writeHints(this.cx, link)}if (${this.cx.expression(link.condition)}) {`,
      );
      this.block(link.whenTrue, indent);
      rest = link.whenFalse;
    }
    if (rest.length > 0) {
      this.add(indent, '} else {');
      this.block(rest, indent);
    }
    this.add(indent, '}');
  }

  private switch(statement: Switch, indent: string): void {
    const inner = indent + INDENT;
    this.add(indent, `${writeHints(this.cx, statement)}switch (${this.cx.expression(statement.selector)}) {`);
    for (const item of casesOf(statement)) {
      const isScoped = item.body.some(({ kind }) => kind === 'declare');
      this.add(inner, labelsOf(this.cx, statement, item).join(`\n${inner}`) + (isScoped ? ' {' : ''));
      this.block(exits(item.body) ? item.body : [...item.body, { kind: 'break' }], inner);
      if (isScoped) this.add(inner, '}');
    }
    this.add(indent, '}');
  }
}

export function writeReadableFunction(cx: Writer, fn: ShapedFunction): string {
  const lines = new Lines(cx);
  lines.add('', `${writeFunctionHeader(cx, fn)} {`);
  lines.block(fn.body, '');
  cx.names.leave();
  return `${lines.text}}`;
}
