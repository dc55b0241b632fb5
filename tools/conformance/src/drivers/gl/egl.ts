import { tmpdir } from 'node:os';
import koffi, { type LibraryHandle } from 'koffi';
import { MissingDriverError } from '../../job/job';
import { loadLibrary } from '../native-library';

const SURFACELESS_PLATFORM = 0x31dd;
const [OPENGL_ES_API, OPENGL_API] = [0x30a0, 0x30a2];
const [MAJOR_VERSION, MINOR_VERSION, PROFILE_MASK, NONE] = [0x3098, 0x30fb, 0x30fd, 0x3038];
const COMPATIBILITY_PROFILE = 2;

/** One letter for each C type. */
const C_TYPES: Record<string, string> = {
  v: 'void',
  i: 'int',
  b: 'bool',
  l: 'intptr_t',
  p: 'void *',
  s: 'str',
  S: 'const char **',
};

let egl: LibraryHandle | undefined;
let display: bigint | undefined;
const contexts = new Map<boolean, bigint>();

function eglCall(prototype: string, ...args: unknown[]): bigint {
  egl ??= loadLibrary('libEGL.so.1');
  const result = egl.func(prototype)(...args);
  if (!result) throw new MissingDriverError(`EGL failed in: ${prototype}`);
  return result;
}

let currentIsEs: boolean | undefined;

/** Makes Mesa's OpenGL ES 3.2 context, or its OpenGL 4.5 compatibility context, the current one. */
export function makeCurrent(es: boolean): void {
  if (es === currentIsEs) return;
  if (display === undefined) {
    process.env.XDG_RUNTIME_DIR ??= tmpdir();
    display = eglCall('void *eglGetPlatformDisplay(int, void *, void *)', SURFACELESS_PLATFORM, null, null);
    eglCall('int eglInitialize(void *, void *, void *)', display, null, null);
  }
  eglCall('int eglBindAPI(int)', es ? OPENGL_ES_API : OPENGL_API);
  const attributes = es
    ? [MAJOR_VERSION, 3, MINOR_VERSION, 2]
    : [MAJOR_VERSION, 4, MINOR_VERSION, 5, PROFILE_MASK, COMPATIBILITY_PROFILE];
  const context =
    contexts.get(es) ??
    eglCall('void *eglCreateContext(void *, void *, void *, int *)', display, null, null, [...attributes, NONE]);
  contexts.set(es, context);
  eglCall('int eglMakeCurrent(void *, void *, void *, void *)', display, null, null, context);
  currentIsEs = es;
}

type GlFunction = (...args: unknown[]) => unknown;

const functions = new Map<string, GlFunction>();

function loadFunction(name: string, signature: string): GlFunction {
  const [result, ...parameters] = [...signature].map((letter) => C_TYPES[letter]);
  const fn = koffi.decode(eglCall('void *eglGetProcAddress(str)', `gl${name}`), koffi.proto(result, parameters));
  functions.set(name, fn);
  return fn;
}

/** Calls `gl<name>`. `signature` has a letter for the result and then one for each parameter. */
export function glCall<Result = void>(name: string, signature: string, ...args: unknown[]): Result {
  // Only the caller knows what the letter of the result stands for.
  return (functions.get(name) ?? loadFunction(name, signature))(...args) as Result;
}

/** Calls a function whose last parameter receives `count` integers. */
export function glIntegers(name: string, signature: string, count: number, ...args: unknown[]): number[] {
  const values = new Int32Array(count);
  glCall(name, signature, ...args, values);
  return [...values];
}

/** Calls a function whose last three parameters are a capacity, a length and the text that it receives. */
export function glText(name: string, signature: string, ...args: unknown[]): string {
  const [length, text] = [new Int32Array(1), Buffer.alloc(4096)];
  glCall(name, signature, ...args, text.length, length, text);
  return text.toString('utf8', 0, length[0]);
}
