import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { compile, link } from '@tepui/compiler';
import { runOnMesa } from '@tepui/conformance/mesa';
import { type Instance, instantiate } from '@tepui/cpu-backend';
import createTranspiler from 'glsl-transpiler';
import { RAY_MARCHER } from './ray-marcher';
import { printTable } from './report';
import { succeeded } from './suite';
import { sum, warmRoundMedians } from './timing';

const POINTS = Array.from({ length: 1000 }, (_, i) => [7 * Math.sin(i), 5 * Math.cos(3 * i), 0.01 * i + 0.005]);
const REACH = [1.5, 2.5, 3.5];
/** Long enough for the clock. The peer is slower, and gets fewer. */
const [OWN_PASSES, PEER_PASSES] = [200, 10];
const INNER_CALLS = 200_000;
const [WIDTH, HEIGHT, MARCHING_ROUNDS] = [480, 270, 64];

interface Subject {
  title: string;
  name: string;
  source: string;
  /** A call in GLSL, at the point `p`. */
  inGlsl: string;
  /** The same in JavaScript, of the function `fn`. */
  inJs: string;
}

function subjects(): Subject[] {
  const noise = readFileSync(createRequire(import.meta.url).resolve('glsl-noise/simplex/3d.glsl'), 'utf8');
  return [
    {
      title: '3D simplex noise',
      name: 'snoise',
      source: noise.replace(/#pragma glslify.*/, ''),
      inGlsl: 'snoise(p)',
      inJs: 'fn(p)',
    },
    {
      title: "a box's distance",
      name: 'box',
      source: RAY_MARCHER.slice(RAY_MARCHER.indexOf('float box'), RAY_MARCHER.indexOf('float melt')),
      inGlsl: `box(p, vec3(${REACH}))`,
      inJs: 'fn(p, reach)',
    },
  ];
}

function functionsOf(source: string): Instance['functions'] {
  const { shader } = succeeded(compile(source, { library: true }));
  return succeeded(instantiate(succeeded(link([shader], { exports: true })).program)).functions;
}

/**
 * A loop that calls its `fn` at all the points, and keeps each result so that no call can be dropped. It is compiled anew,
 * as V8 learns at each call site what is called there, and each `name` is to have a site of its own.
 */
function loopFor(name: string, call: string): (fn: unknown, passes: number) => void {
  const body = `for (let i = 0; i < points.length; i++) { const p = points[i]; results[i] = ${call}; }`;
  const make = new Function('points', 'reach', 'results', `return function ${name}(fn) { ${body} }`);
  const once = make(POINTS, REACH, new Float64Array(POINTS.length));
  return (fn, passes) => {
    for (let pass = 0; pass < passes; pass++) once(fn);
  };
}

/** All that the heap grew by, with what was collected on the way. The least of several runs is that of warm code. */
function bytesAllocated(run: () => unknown): number {
  const runs = Array.from({ length: 8 }, () => {
    const profiler = new GCProfiler();
    profiler.start();
    const before = getHeapStatistics().used_heap_size;
    run();
    const grown = getHeapStatistics().used_heap_size - before;
    const collected = profiler
      .stop()
      .statistics.map(
        ({ beforeGC, afterGC }) => beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
      );
    return grown + sum(collected);
  });
  return Math.min(...runs);
}

async function measureFunction({ title, name, source, inGlsl, inJs }: Subject): Promise<string[][]> {
  // Called from a loop in GLSL, the function hands nothing to JavaScript, so what is allocated is its own.
  const functions = functionsOf(`${source}
    float total;
    void repeat(int count) {
      for (int i = 0; i < count; i++) { vec3 p = vec3(0.37, 0.11, 0.23) * float(i - i / 100 * 100); total += ${inGlsl}; }
    }`);
  const own = functions[name];
  const peer = new Function(`${createTranspiler()(source)}; return ${name};`)();
  const inside = bytesAllocated(() => functions.repeat(INNER_CALLS)) / INNER_CALLS;
  const rows: string[][] = [];
  for (const isShared of [false, true]) {
    const ownLoop = loopFor(`${name}_${isShared ? 'shared' : 'own'}`, inJs);
    const peerLoop = isShared ? ownLoop : loopFor(`${name}_peer`, inJs);
    const times = await warmRoundMedians([() => ownLoop(own, OWN_PASSES), () => peerLoop(peer, PEER_PASSES)]);
    const [ours, theirs] = [OWN_PASSES, PEER_PASSES].map((passes, i) => (1e6 * times[i]) / (passes * POINTS.length));
    const whole = bytesAllocated(() => ownLoop(own, OWN_PASSES)) / (OWN_PASSES * POINTS.length);
    rows.push([
      isShared ? '  from a call site that both share' : title,
      ...[
        `${ours.toFixed(0)} ns`,
        `${theirs.toFixed(0)} ns`,
        `${(theirs / ours).toFixed(1)}×`,
        isShared ? '' : '≥ 10×',
      ],
      ...[inside, whole].map((bytes) => bytes.toFixed(1)),
    ]);
  }
  return rows;
}

async function measureRayMarcher(): Promise<string[]> {
  const uniforms = { size: [WIDTH, HEIGHT], rounds: MARCHING_ROUNDS };
  const { shader } = succeeded(compile(RAY_MARCHER, { stage: 'fragment' }));
  const instance = succeeded(instantiate(succeeded(link([shader], { separable: true })).program));
  instance.setUniforms(uniforms);
  const onCpu = (): ArrayLike<number> => instance.draw({ width: WIDTH, height: HEIGHT }).targets[0];
  const vertex = '#version 300 es\nin vec4 position; void main() { gl_Position = position; }';
  const shaders = [
    { stage: 'vertex', source: vertex },
    { stage: 'fragment', source: RAY_MARCHER },
  ] as const;
  const onMesa = (rounds: number): number[] =>
    runOnMesa({ api: 'gles', shaders }, [{ size: [WIDTH, HEIGHT], uniforms: { ...uniforms, rounds } }])[0].targets[0];

  const picture = onCpu();
  const differing = onMesa(MARCHING_ROUNDS).filter((channel, i) => Math.abs(255 * channel - picture[i]) > 2).length;
  if (differing > picture.length / 1000) throw new Error(`the pictures differ in ${differing} channels`);
  // Linking and reading the pixels back are the harness's, and an empty draw takes them away.
  const [ours, whole, empty] = await warmRoundMedians([onCpu, () => onMesa(MARCHING_ROUNDS), () => onMesa(0)]);
  const theirs = whole - empty;
  return [
    `${WIDTH} × ${HEIGHT} pixels`,
    `${ours.toFixed(0)} ms`,
    `${theirs.toFixed(0)} ms`,
    `${(ours / theirs).toFixed(1)}×`,
  ];
}

export async function printCpuBackend(): Promise<void> {
  const rows = [['one call', 'Tepui', 'peer', 'as fast', 'target', 'bytes inside', 'bytes with the call']];
  for (const subject of subjects()) rows.push(...(await measureFunction(subject)));
  printTable('Functions on the CPU, beside glsl-transpiler', rows);
  printTable("A ray marcher on the CPU, beside Mesa's llvmpipe", [
    ['CPU time of', 'Tepui', 'llvmpipe', 'ratio'],
    await measureRayMarcher(),
  ]);
}
