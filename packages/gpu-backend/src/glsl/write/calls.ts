import type { Position } from '@tepui/base';
import { findCoreSignature } from '@tepui/builtins';
import type { BuiltinParameter, BuiltinSignature } from '@tepui/glsl-ir';
import type { Intrinsic, Value } from '@tepui/nir';
import { candidatesFor, hasOneName } from './builtin-names';
import type { Writer } from './context';
import { checkArguments } from './feature-checks';
import { specifier } from './types';

export function writeCall(cx: Writer, name: string, args: readonly Value[]): string {
  let text = `${name}(`;
  for (let i = 0; i < args.length; i++) text += (i > 0 ? cx.comma : '') + cx.expression(args[i]);
  return `${text})`;
}

function refuseHidden({ target }: Writer, name: string, pos: Position): void {
  target.refuse(`this call of '${name}'`, pos, `the declaration of '${name}' would hide the built-in; rename it`);
}

/** A parameter is no constant, input or memory, and has lost an image's qualifiers. Barriers must be in `main`. */
function canForward({ name, parameters }: BuiltinSignature, args: readonly Value[]): boolean {
  const isMadeInPlace = ({ op }: Value): boolean => op === 'combine';
  const isPassable = ({ type, demand }: BuiltinParameter): boolean => demand === 'none' && type.kind !== 'image';
  return name !== 'barrier' && parameters.every(isPassable) && !args.some(isMadeInPlace);
}

/** Calls the built-in of this name, by way of a forwarder if the host's own name for something hides it. */
export function writeNamedBuiltin(cx: Writer, name: string, args: readonly Value[], pos: Position): string {
  if (!cx.names.hiding.has(name)) return writeCall(cx, name, args);
  const forwarder = cx.names.forwarders.get(name);
  const types = args.map(({ type }) => type);
  const signature = forwarder && findCoreSignature(name, types);
  if (signature && canForward(signature, args)) cx.forwarded.add(signature);
  else refuseHidden(cx, name, pos);
  return writeCall(cx, forwarder ?? name, args);
}

/** NIR has an address where the source made an acceleration structure from it. */
function writeIntrinsic(cx: Writer, { data: { name, parameters, format }, args, pos }: Intrinsic): string {
  if (cx.names.hiding.has(name)) refuseHidden(cx, name, pos);
  const texts = args.map((arg, i) => {
    const type = parameters[i]?.type;
    return type?.kind === 'acceleration-structure' && arg.type !== type
      ? writeCall(cx, type.name, [arg])
      : cx.expression(arg);
  });
  if (format !== undefined) texts.unshift(`"${format}"`);
  return `${name}(${texts.join(cx.comma)})`;
}

export function writeBuiltin(cx: Writer, value: Value): string {
  const { target } = cx;
  if (value.op === 'intrinsic') {
    target.require(value.data.availability, `'${value.data.name}'`, value.pos);
    return writeIntrinsic(cx, value);
  }
  if (!target.isChecked && hasOneName(value)) return writeNamedBuiltin(cx, value.op, value.args, value.pos);
  const candidates = candidatesFor(value);
  const signature =
    candidates.find(({ availability }) => target.has(availability)) ??
    candidates.find(({ availability }) => target.enable(availability)) ??
    candidates[0];
  if (!signature) throw new Error(`no built-in '${value.op}' takes (${value.args.map(({ type }) => type.name)})`);
  target.require(signature.availability, `'${signature.name}'`, value.pos);
  checkArguments(cx, signature, value);
  // The old shadow lookups give their result in a vector.
  return (
    writeNamedBuiltin(cx, signature.name, value.args, value.pos) + (signature.returnType === value.type ? '' : '.x')
  );
}

/** Written before the globals, while the built-in can still be seen. */
export function writeForwarder(cx: Writer, { name, returnType, parameters }: BuiltinSignature): string {
  const { space, comma } = cx;
  const names = parameters.map((_, i) => 'xyzwuv'[i]);
  const declared = parameters.map(
    ({ type, direction }, i) =>
      `${direction === 'in' ? '' : `${direction} `}${specifier(cx, type, 'none', -1)} ${names[i]}`,
  );
  const head = `${specifier(cx, returnType, 'none', -1)} ${cx.names.forwarders.get(name)}(${declared.join(comma)})`;
  return `${head}${space}{${space}${returnType.kind === 'void' ? '' : 'return '}${name}(${names.join(comma)});${space}}`;
}
