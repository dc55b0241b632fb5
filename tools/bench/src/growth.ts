/** How time and memory grow when a shader has ten times as much of one thing. */
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { compile, type Emitted, emitGlsl, emitSpirv, emitWgsl, link, type Program, type Result } from '@tepui/compiler';

const FACTOR = 10;
const ROUNDS = 5;

function lines(count: number, line: (i: number) => string): string {
  return Array.from({ length: count }, (_, i) => line(i)).join('\n');
}

/** Global declarations, and statements that work on `x`. Nothing here can be folded away. */
const PARTS: Record<string, (count: number) => [globals: string, body: string]> = {
  statements: (n) => ['', lines(n, (i) => `float v${i} = sin(x) * u; x += v${i} * v${i};`)],
  functions: (n) => [
    lines(n, (i) => `float f${i}(float a) { return sin(a) * ${i}.5 + u; }`),
    lines(n, (i) => `x += f${i}(x);`),
  ],
  uniforms: (n) => [lines(n, (i) => `uniform float u${i};`), lines(n, (i) => `x = sin(x) * u${i};`)],
  macros: (n) => [lines(n, (i) => `#define M${i}(a) (sin(a) * ${i}.5)`), lines(n, (i) => `x += M${i}(x);`)],
  'tiny weights': (n) => ['', lines(n, (i) => `x += u * ${i + 1}e-9;`)],
  'convolution taps': (n) => [
    '',
    `${lines(n, (i) => `float v${i} = x = sin(x);`)}\n${lines(n, (i) => `x += v${i} * v${n - 1 - i};`)}`,
  ],
  branches: (n) => [
    '',
    lines(n, (i) => `float v${i} = u; if (x > ${i}.5) v${i} = sin(x); else color.x += x; x += v${i};`),
  ],
};

type Emit = (program: Program) => Result<Emitted<string | Uint32Array, unknown>>;

const TARGETS: Record<string, Emit> = {
  'SPIR-V': emitSpirv,
  WGSL: emitWgsl,
  GLSL: (program) => emitGlsl(program, { minify: true }),
};

function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.diagnostics.map(({ message }) => message).join('\n'));
  return result;
}

function sourceOf([globals, body]: [string, string]): string {
  const header = '#version 300 es\nprecision highp float;\nuniform float u;\nout vec4 color;';
  return `${header}\n${globals}\nvoid main() {\nfloat x = u;\ncolor = vec4(0);\n${body}\ncolor += x;\n}`;
}

/** What it makes gives the length of the output. */
function builder(source: string, emit: Emit): () => number {
  return () => {
    const { shader } = unwrap(compile(source, { stage: 'fragment' }));
    return unwrap(emit(unwrap(link([shader], { separable: true })).program)).stages.fragment?.code.length ?? 0;
  };
}

/** Memory is every byte allocated, which bounds the peak and does not depend on when the collector runs. */
function measure(run: () => void): { time: number; bytes: number } {
  const profiler = new GCProfiler();
  profiler.start();
  const [start, used] = [performance.now(), getHeapStatistics().used_heap_size];
  run();
  const time = performance.now() - start;
  let bytes = getHeapStatistics().used_heap_size - used;
  for (const { beforeGC, afterGC } of profiler.stop().statistics)
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  return { time, bytes };
}

/** The small shader is built ten times over, so that both sides pay for a like share of garbage collection. */
function growth(small: () => number, large: () => number): string {
  const repeated = (): void => {
    for (let i = 0; i < FACTOR; i++) small();
  };
  const rounds = Array.from({ length: ROUNDS }, () => [measure(repeated), measure(large)]);
  const ratio = (key: 'time' | 'bytes'): string => {
    const [few, many] = [0, 1].map((side) => Math.min(...rounds.map((round) => round[side][key])));
    return `${((FACTOR * many) / few).toFixed(1)}×`;
  };
  return `${ratio('time')}, ${ratio('bytes')}, ${(large() / small()).toFixed(1)}×`;
}

/** Each shape makes a fragment shader of a given size. */
export function printGrowth(shapes: Record<string, (count: number) => string>, small: number): void {
  console.log(
    `\nGrowth from ${small} to ${small * FACTOR}, source to optimised output (time, memory allocated, output)\n`,
  );
  const row = (cells: string[]): void => console.log(`| ${cells.map((cell) => cell.padEnd(20)).join(' | ')} |`);
  row(['ten times the', ...Object.keys(TARGETS)]);
  row(Array(1 + Object.keys(TARGETS).length).fill('---'));
  for (const [name, shape] of Object.entries(shapes)) {
    const [few, many] = [shape(small), shape(small * FACTOR)];
    row([name, ...Object.values(TARGETS).map((emit) => growth(builder(few, emit), builder(many, emit)))]);
  }
}

export function printGrowthTable(): void {
  const shapes = Object.entries(PARTS).map(([name, parts]) => [
    name,
    (count: number): string => sourceOf(parts(count)),
  ]);
  printGrowth(Object.fromEntries(shapes), 300);
}
