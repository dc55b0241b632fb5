/** The names in a syntax tree, each with what the checker made of it. */
import { appendTo, lazy, type Position } from '@tepui/base';
import { builtinLibrary } from '@tepui/builtins';
import type { IrFunction, NameSymbol } from '@tepui/glsl-ir';
import { type ast, type TolerantParse, visit } from '@tepui/glsl-parser';
import type { Reading } from '../reading/read-shader';
import { globalIdentity, Identities, type Identity } from './identities';
import { builtinOverloads, type Meaning, meaningOf, structBehind } from './meaning';

export interface Mention {
  readonly name: string;
  readonly meaning: Meaning;
  /** Undefined for what the language itself provides. */
  readonly identity: Identity | undefined;
  readonly isDeclaration: boolean;
  /** For a local, the function that has it. */
  readonly within?: ast.Span;
}

export interface TreeName extends Mention {
  /** That of the macro's call, if the name came out of its body. */
  readonly pos: Position;
  readonly followsDot: boolean;
}

/** The tree gives no position for the name of a member or of a struct that is being defined. */
function findTrailingNames(parsed: TolerantParse): Map<string, Position> {
  const found = new Map<string, Position>();
  const tokens = parsed.tokens();
  tokens.forEach(({ text, pos, end }, index) => {
    const previous = tokens[index - 1];
    if (previous?.text === '.') found.set(`.${text}@${end}`, pos);
    else if (previous?.text === 'struct') found.set(`${text}@${previous.pos}`, pos);
  });
  return found;
}

export function namesInTree({ facts, shader }: Reading, parsed: TolerantParse): TreeName[] {
  const identities = new Identities(facts, parsed.language.stage);
  const trailingNames = lazy(() => findTrailingNames(parsed));
  const functions = new Map<string, IrFunction[]>();
  for (const each of shader?.functions ?? []) appendTo(functions, each.name, each);
  const names: TreeName[] = [];
  const path: ast.Node[] = [];

  const add = (name: string, pos: Position | undefined, meaning: Meaning, identity?: Identity, role = 'use'): void => {
    if (pos === undefined) return;
    const within = identity?.isGlobal === false && path[1].kind === 'function' ? path[1] : undefined;
    const [isDeclaration, followsDot] = [role === 'declaration', role === 'member'];
    names.push({ name, pos, meaning, identity, isDeclaration, followsDot, within });
  };
  const addSymbol = (name: string, pos: Position | undefined, symbol: NameSymbol | undefined, role?: string): void => {
    if (symbol) add(name, pos, meaningOf(symbol), identities.of(symbol), role);
  };

  const addFunction = ({ name, pos }: ast.Identifier): void => {
    const overloads = functions.get(name) ?? [];
    const symbol = identities.declaredAt(name, pos);
    const chosen = overloads.find((each) => each.pos === pos);
    if (symbol?.kind === 'subroutine-type') addSymbol(name, pos, symbol, 'declaration');
    else add(name, pos, { kind: 'function', overloads, chosen }, globalIdentity(name), 'declaration');
  };

  const addCallee = (node: ast.Identifier, call: ast.CallExpression): void => {
    const { name, pos } = node;
    const [symbol, chosen] = [facts.symbols.get(node), facts.callees.get(call)];
    if (chosen ? 'availability' in chosen : !symbol && builtinLibrary.overloads(name))
      add(name, pos, { kind: 'function', overloads: builtinOverloads(name, parsed.lastLanguage), chosen });
    else if (chosen)
      add(name, pos, { kind: 'function', overloads: functions.get(name) ?? [], chosen }, globalIdentity(name));
    else addSymbol(name, pos, symbol);
  };

  const addField = ({ name, pos }: ast.Declarator, holder: ast.TypeSpecifier | ast.InterfaceBlock): void => {
    const isBlock = holder.kind === 'interface-block';
    const { name: ownerName, pos: ownerPos } = isBlock ? holder.name : holder;
    const owner = { name: ownerName || 'struct', pos: ownerPos, isBlock };
    const field = identities.structAt(owner.pos)?.fields.find((each) => each.name === name);
    const identity = name.startsWith('gl_') ? undefined : identities.ofField(owner, name);
    add(name, pos, { kind: 'field', field, owner: owner.name }, identity, 'declaration');
  };

  visit(parsed.ast, {
    enter: (node) => path.push(node),
    leave: () => void path.pop(),
    identifier(node, parent): void {
      const { name, pos } = node;
      if (parent?.kind === 'function') addFunction(node);
      else if (parent?.kind === 'call' && parent.callee === node) addCallee(node, parent);
      else if (parent?.kind === 'subroutine-qualifier') add(name, pos, { kind: 'type' }, globalIdentity(name));
      else if (parent?.kind === 'qualifiers' && !facts.symbols.has(node))
        addSymbol(name, pos, identities.declaredAt(name, pos), 'declaration');
      else if (parent?.kind !== 'interface-block') addSymbol(name, pos, facts.symbols.get(node));
      else if (!name.startsWith('gl_'))
        add(name, pos, { kind: 'block' }, { key: name, isGlobal: true, sharedKey: name }, 'declaration');
    },
    type(node): void {
      const { name, pos, members, builtin } = node;
      if (members)
        addSymbol(name, trailingNames().get(`${name}@${pos}`), identities.declaredAt(name, pos), 'declaration');
      else if (!builtin) addSymbol(name, pos, facts.symbols.get(node));
    },
    declarator(node, parent): void {
      const { name, pos } = node;
      const [symbol, holder] = [identities.declaredAt(name, pos), path[path.length - 3]];
      const isField = parent?.kind === 'variables' && (holder.kind === 'type' || holder.kind === 'interface-block');
      if (isField && symbol?.kind !== 'member') addField(node, holder);
      else if (symbol) addSymbol(name, pos, symbol, 'declaration');
      else if (parent?.kind === 'parameter')
        add(name, pos, { kind: 'parameter' }, { key: `${name}@${pos}`, isGlobal: false }, 'declaration');
    },
    member(node): void {
      const { name, end } = node;
      const [object, value] = [structBehind(facts.values.get(node.object)?.type), facts.values.get(node)];
      const pos = trailingNames().get(`.${name}@${end}`);
      const field = object?.fields.find((each) => each.name === name);
      if (object && field) {
        const identity = object.name.startsWith('gl_') ? undefined : identities.ofField(object, name);
        add(name, pos, { kind: 'field', field, owner: object.name }, identity, 'member');
      } else if (value && value.type.kind !== 'error') {
        add(name, pos, { kind: 'swizzle', type: value.type, precision: value.precision }, undefined, 'member');
      }
    },
    'layout-item': ({ name, pos }) => add(name, pos, { kind: 'keyword' }),
    attribute: ({ name, pos }) => add(name, pos, { kind: 'keyword' }),
  });
  return names;
}
