import { BOOL, childCount, childType, INT, isNumeric, type Type, VOID } from '@tepui/glsl-ir';
import { functionCall } from './calls';
import { literal } from './expressions';
import { freshName, type Generator } from './generator';
import { place } from './places';
import { randomType } from './types';

/** Where a statement stands, which decides the jumps that it can make. */
export interface Position {
  readonly returnType: Type;
  readonly inLoop: boolean;
  readonly inSwitch: boolean;
  readonly canDiscard: boolean;
  /** How much deeper statements can nest. */
  readonly room: number;
}

const EXPRESSION_DEPTH = 3;

/** Statements that fold every scalar of a value into the global `digest`, from which the shader's output is made. */
export function observe(text: string, type: Type): string {
  if (type.kind === 'scalar') return `note(${type.scalar === 'float' ? `uint(int(${text} * 4.0))` : `uint(${text})`});`;
  if (type.kind === 'struct') return type.fields.map((field) => observe(`${text}.${field.name}`, field.type)).join(' ');
  if (type.kind !== 'array' && !isNumeric(type)) return '';
  return Array.from({ length: childCount(type) }, (_, i) => observe(`${text}[${i}]`, childType(type, i))).join(' ');
}

export function declaration(g: Generator, isConstant: boolean, isGlobal = false): string {
  const type = randomType(g);
  const initializer = isConstant || isGlobal ? literal(g, type) : g.value(type, EXPRESSION_DEPTH);
  const name = freshName(g, 'v');
  g.variables.push({ name, type, writable: !isConstant });
  return `${isConstant ? 'const ' : ''}${type.name} ${name} = ${initializer};`;
}

function jump(g: Generator, at: Position): string {
  const jumps = [at.returnType === VOID ? 'return;' : `return ${g.value(at.returnType, 2)};`];
  if (at.inLoop) jumps.push('continue;', 'continue;', 'break;');
  if (at.inLoop || at.inSwitch) jumps.push('break;');
  if (at.canDiscard && g.random.oneIn(4)) jumps.push('discard;');
  return g.random.pick(jumps);
}

/** Every loop counts its own turns, so that it ends whatever its body does. */
function loop(g: Generator, at: Position): string {
  const { random } = g;
  const counter = freshName(g, 'i');
  const turns = random.oneIn(3) ? `(${g.value(INT, 1)} & 3)` : `${random.below(4)}`;
  const also = random.oneIn(3) ? ` && ${g.value(BOOL, 2)}` : '';
  const step = random.oneIn(5) ? `, ${g.value(INT, 2)}` : '';
  g.variables.push({ name: counter, type: INT, writable: false });
  const body = block(g, { ...at, inLoop: true });
  g.variables.pop();
  return random.pick([
    `for (int ${counter} = 0; ${counter} < ${turns}${also}; ${counter}++${step}) ${body}`,
    `for (int ${counter} = 0; ${counter} < ${turns}; ++${counter}) ${body}`,
    `for (int ${counter} = ${turns}; ${counter} >= 0${also}; ${counter} -= 2) ${body}`,
    `{ int ${counter} = 0; while (${counter}++ < ${turns}${also}) ${body} }`,
    `{ int ${counter} = 0; do ${body} while (++${counter} < ${turns}${also}); }`,
    `{ int ${counter} = 0; for (;;) { if (++${counter} > ${turns}) break; ${body} } }`,
  ]);
}

function switchStatement(g: Generator, at: Position): string {
  const { random } = g;
  const selector = g.value(INT, 2);
  const labels = ['case 0:', 'case 1:', 'case 2:', 'case 3:', 'default:'];
  const cases = random.repeat(1, 4, () => {
    const [label] = labels.splice(random.below(labels.length), 1);
    const body = random.oneIn(4) ? '' : block(g, { ...at, inSwitch: true });
    return `${label} ${body} ${random.oneIn(3) ? '' : 'break;'}`;
  });
  return `switch (${selector} & 3) {\n${cases.join('\n')} ;\n}`;
}

function simpleStatement(g: Generator): string {
  const { random } = g;
  const { name, type } = random.pick(g.variables.filter((variable) => !variable.type.hasOpaque).slice(-8));
  const assign = (of: Type): string | undefined =>
    place(g, of, 2, true)?.concat(` = ${g.value(of, EXPRESSION_DEPTH)};`);
  const choices = [
    () => declaration(g, random.oneIn(6)),
    () => declaration(g, false),
    () => assign(type),
    () => assign(randomType(g)),
    () => functionCall(g, undefined, 2)?.concat(';'),
    () => (type.components <= 6 ? observe(name, type) : undefined),
  ];
  return random.pick(choices)() ?? `note(uint(${g.value(INT, EXPRESSION_DEPTH)}));`;
}

function statement(g: Generator, at: Position): string {
  const { random } = g;
  if (at.room === 0 || !random.oneIn(3)) return simpleStatement(g);
  const inner = { ...at, room: at.room - 1 };
  const condition = (): string => g.value(BOOL, EXPRESSION_DEPTH);
  return random.pick([
    () => `if (${condition()}) ${block(g, inner)}`,
    () => `if (${condition()}) ${block(g, inner)} else ${block(g, inner)}`,
    () => `if (${condition()}) ${jump(g, at)}`,
    () => loop(g, inner),
    () => loop(g, inner),
    () => switchStatement(g, inner),
  ])();
}

export function statements(g: Generator, at: Position, fewest: number, most: number): string {
  return g.random.repeat(fewest, most, () => statement(g, at)).join('\n');
}

function block(g: Generator, at: Position): string {
  const visible = g.variables.length;
  const body = statements(g, at, 0, 4);
  const ending = g.random.oneIn(5) ? jump(g, at) : '';
  g.variables.length = visible;
  return `{\n${body} ${ending}\n}`;
}
