/**
 * The state of writing one program as JavaScript. Values are taken apart into scalars, each an *atom*: a literal, or a
 * name that holds a number. Every name is a letter and a number of our own, so nothing that a shader says becomes code.
 */
import type { Position, Reporter } from '@tepui/base';
import type { MemoryLayout } from '@tepui/glsl-ir';
import type { NirFunction, NirShader, NirVariable, Value } from '@tepui/nir';
import type { Stop } from '../runtime/manifest';

export type Atom = string;

export interface Address {
  /** `C` is the program's common memory, and `M` the invocation's lane. */
  readonly heap: 'C' | 'M';
  readonly offset: number;
  /** Code for what is added at run time, or empty. */
  readonly index: string;
}

/** A place in a storage block. Its offset and index count bytes. */
export interface BufferAddress {
  readonly heap: 'buffer';
  /** Code for its index among the bound buffers. */
  readonly binding: string;
  readonly offset: number;
  readonly index: string;
  readonly layout: MemoryLayout;
  /** Between the components of a vector, where it is a column of a row-major matrix; else 0. */
  readonly componentStride: number;
}

/** A value's atoms, or the memory that holds one that is too large to spell out. */
export type Held = readonly Atom[] | Address;

/** A function's parameters and result are passed in memory, since a call would box each double. */
export interface Frame {
  readonly name: string;
  readonly parameters: readonly Address[];
  readonly result: Address;
  /** How many sites it can wait at, with those of its callees. With any, it is a generator. */
  sites: number;
  discards: boolean;
  /** The most names that it has in scope at once, and the most slots of the stack that one of its calls takes. */
  mostNames: number;
  calleeSlots: number;
  /** It is the body of a built-in function. */
  readonly isBuiltin: boolean;
}

/** What a call of the trace hook is about. */
export type TraceSite =
  | { readonly kind: 'start' }
  | { readonly kind: 'before' | 'after'; readonly instruction: Value; readonly isBuiltinCall: boolean };

export interface ProgramContext {
  readonly reporter: Reporter;
  readonly isMobile: boolean;
  readonly stepLimit: number;
  readonly stops: Stop[];
  commonSize: number;
  /** By the name that the stages share. */
  readonly uniforms: Map<string, Address>;
  /** The index of each storage block's first binding, by its name. */
  readonly buffers: Map<string, number>;
}

export interface Context {
  readonly program: ProgramContext;
  readonly shader: NirShader;
  /** What makes the invocations of this stage wait for one another, if anything. */
  readonly waitsFor: 'quad' | 'barrier' | 'nothing';
  /** Collects the sites, in a stage that is traced. */
  readonly traceSites: TraceSite[] | undefined;
  readonly variables: Map<NirVariable, Address>;
  readonly places: Map<Value, Address | BufferAddress>;
  readonly values: Map<Value, Held>;
  readonly frames: Map<NirFunction, Frame>;
  /** The statements that fill the common memory. */
  readonly initializers: string[];
  laneSize: number;
  lines: string[];
  nameCount: number;
  namesInScope: number;
  /** How many forks enclose the code being written. */
  forkDepth: number;
  frame: Frame;
  pos: Position;
  /** Code that tells the trace whether the instruction being written went wrong, or empty. */
  fault: string;
}

/** 1 GiB of doubles, for the common memory and for all the lanes of a stage. */
export const MOST_CELLS = 2 ** 27;

export function refuse(cx: Context, what: string): never {
  return cx.program.reporter.abandon('unsupported-on-cpu', `${what} cannot run on the CPU`, cx.pos);
}

export function emit(cx: Context, line: string): void {
  cx.lines.push(line);
}

export function freshName(cx: Context, letter: string): string {
  cx.frame.mostNames = Math.max(cx.frame.mostNames, ++cx.namesInScope);
  return letter + cx.nameCount++;
}

export function define(cx: Context, expression: string): Atom {
  const name = freshName(cx, 't');
  emit(cx, `const ${name}=${expression};`);
  return name;
}

export function literal(value: number): Atom {
  return value < 0 || Object.is(value, -0) ? `(-${-value})` : String(value);
}

export function isNumberLiteral(atom: Atom): boolean {
  return /^(?:\d|\(-\d)/.test(atom);
}

export function allocate(cx: Context, size: number): Address {
  cx.laneSize += size;
  return { heap: 'M', offset: cx.laneSize - size, index: '' };
}

export function allocateCommon(program: ProgramContext, size: number): Address {
  program.commonSize += size;
  return { heap: 'C', offset: program.commonSize - size, index: '' };
}

export function shifted(address: Address, by: number): Address {
  return { heap: address.heap, offset: address.offset + by, index: address.index };
}

/** Code for an address's index in its memory. Where there are several lanes, `b` is the base of the running one. */
export function indexOf(cx: Context, { heap, offset, index }: Address, plus = 0): string {
  return `${heap === 'M' && cx.waitsFor !== 'nothing' ? 'b+' : ''}${index && `${index}+`}${offset + plus}`;
}

export function cell(cx: Context, address: Address, plus = 0): string {
  return `${address.heap}[${indexOf(cx, address, plus)}]`;
}

/** One of the cells that `LANE` lists. */
export function laneCell(cx: Context, offset: number): string {
  return cell(cx, { heap: 'M', offset, index: '' });
}

/** Code that ends the run with a `ShaderError` at the present position. */
export function stopHere(cx: Context, reason: Stop['reason']): string {
  return `stop(${cx.program.stops.push({ reason, location: cx.shader.locator.locate(cx.pos) }) - 1})`;
}

/** Code that waits for the other lanes. `s` is the number of the function's first site in this call of it. */
export function waitHere(cx: Context): string {
  return `yield s+${cx.frame.sites++};`;
}
