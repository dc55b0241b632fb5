/** Shades the fragments of triangles, a quad at a time, and writes them to the targets. */
import { times } from '@tepui/base';
import { addressesOf } from '../builtin-inputs';
import { startInvocation } from '../invocations';
import { runAlone, runTogether } from '../lanes';
import type { Machine, RunningStage } from '../machine';
import { type InterpolatedRun, LANE, type StagePlan } from '../manifest';
import { answerQuad } from '../quad';
import { numericBase } from '../values';
import { type DrawCall, type Picture, type PixelFormat, type Region, regionOf } from './draw-call';
import { Triangle } from './triangle';
import { type Geometry, shadedVertices, wholeTarget } from './vertices';

/** A cell of a vertex, and the cell of a fragment that it goes to. */
interface Varying {
  readonly from: number;
  readonly to: number;
  readonly mode: InterpolatedRun['mode'];
}

interface Color {
  readonly target: number;
  readonly address: number;
  readonly first: number;
  readonly channels: number;
  /** What 1 becomes in a byte. */
  readonly scale: number;
}

const DEPTH_OUTPUTS = ['gl_FragDepth', 'gl_FragDepthEXT'];

function varyingsOf({ inputs }: StagePlan, { varyings }: Geometry): Varying[] {
  return inputs.flatMap(({ link, address, interpolation }) => {
    const source = varyings.get(link);
    if (!source) return [];
    return interpolation.flatMap(({ start, size, mode }) =>
      times(Math.max(0, Math.min(size, source.shape.size - start)), (i) => ({
        from: source.address + start + i,
        to: address + start + i,
        mode,
      })),
    );
  });
}

function cellsOf({ varyings }: Geometry, link: string): number[] {
  const port = varyings.get(link);
  return port ? times(port.shape.size, (i) => port.address + i) : [];
}

function colorsOf({ outputs }: StagePlan): Color[] {
  return outputs.flatMap(({ shape, address, target, channel }) => {
    const base = numericBase(shape);
    if (target < 0 || !base) return [];
    const scale = base.scalar === 'float' ? 255 : 1;
    return times(shape.size / base.size, (i) => ({
      target: target + i,
      address: address + i * base.size,
      first: channel,
      channels: base.size,
      scale,
    }));
  });
}

class Rasterizer {
  readonly targets: (Float64Array | Uint8ClampedArray)[];
  readonly depths: Float32Array | undefined;
  private readonly varyings: readonly Varying[];
  private readonly colors: readonly Color[];
  private readonly clipCells: readonly number[];
  private readonly depthOutput: number | undefined;
  private readonly coordinateAt: readonly number[];
  private readonly facingAt: readonly number[];
  private readonly primitiveAt: readonly number[];

  constructor(
    private readonly stage: RunningStage,
    private readonly call: DrawCall,
    private readonly region: Region,
    geometry: Geometry,
    private readonly needsQuads: boolean,
  ) {
    const { plan } = stage;
    const pixels = region.width * region.height;
    this.varyings = varyingsOf(plan, geometry);
    this.colors = colorsOf(plan);
    const Target = call.format === 'float' ? Float64Array : Uint8ClampedArray;
    this.targets = times(Math.max(0, ...this.colors.map(({ target }) => target)) + 1, () => new Target(4 * pixels));
    this.depths = call.depthTest ? new Float32Array(pixels).fill(1) : undefined;
    this.clipCells = cellsOf(geometry, 'gl_ClipDistance');
    const depth = plan.outputs.find(({ name }) => DEPTH_OUTPUTS.includes(name));
    this.depthOutput = plan.earlyFragmentTests ? undefined : depth?.address;
    this.coordinateAt = addressesOf(stage, 'fragCoord');
    this.facingAt = addressesOf(stage, 'frontFacing');
    this.primitiveAt = addressesOf(stage, 'primitive');
    for (let lane = 0; lane < plan.lanes; lane++) startInvocation(stage, lane * plan.laneSize);
  }

  draw(triangle: Triangle, primitive: number): void {
    const { memory, plan } = this.stage;
    for (let base = 0; base < memory.length; base += plan.laneSize) {
      for (const at of this.facingAt) memory[base + at] = Number(triangle.isFront);
      for (const at of this.primitiveAt) memory[base + at] = primitive;
    }
    const [bottom, top] = triangle.outline.rowsIn(this.region);
    // Quads lie on the grid of the whole target, so that a region does not move them.
    if (this.needsQuads) for (let y = bottom - (bottom % 2); y < top; y += 2) this.drawQuads(triangle, y);
    else for (let y = bottom; y < top; y++) this.drawRow(triangle, y);
  }

  private drawRow(triangle: Triangle, y: number): void {
    const [left, right] = triangle.outline.spanIn(this.region, y);
    for (let x = left; x < right; x++) {
      if (!this.isVisible(triangle, x, y)) continue;
      this.load(triangle, x, y, 0);
      runAlone(this.stage);
      this.store(triangle, x, y, 0);
    }
  }

  private drawQuads(triangle: Triangle, y: number): void {
    const spans = [y, y + 1].map((row) => triangle.outline.spanIn(this.region, row));
    const [left, right] = [Math.min(spans[0][0], spans[1][0]), Math.max(spans[0][1], spans[1][1])];
    for (let x = left - (left % 2); x < right; x += 2) {
      let covered = 0;
      for (let lane = 0; lane < 4; lane++) {
        const column = x + (lane & 1);
        const span = spans[lane >> 1];
        if (column >= span[0] && column < span[1] && this.isVisible(triangle, column, y + (lane >> 1)))
          covered |= 1 << lane;
      }
      if (covered !== 0) this.drawQuad(triangle, x, y, covered);
    }
  }

  /** `covered` has a bit for each lane that is not just a helper. */
  private drawQuad(triangle: Triangle, x: number, y: number, covered: number): void {
    const { memory, plan } = this.stage;
    for (let lane = 0; lane < 4; lane++) {
      triangle.locate(x + (lane & 1), y + (lane >> 1));
      this.load(triangle, x + (lane & 1), y + (lane >> 1), lane * plan.laneSize);
      memory[lane * plan.laneSize + LANE.isHelper] = (~covered >> lane) & 1;
    }
    runTogether(this.stage, 4, answerQuad);
    for (let lane = 0; lane < 4; lane++) {
      if (!((covered >> lane) & 1)) continue;
      if (this.depths) triangle.locate(x + (lane & 1), y + (lane >> 1));
      this.store(triangle, x + (lane & 1), y + (lane >> 1), lane * plan.laneSize);
    }
  }

  private pixelAt(x: number, y: number): number {
    return (y - this.region.y) * this.region.width + x - this.region.x;
  }

  private isVisible(triangle: Triangle, x: number, y: number): boolean {
    const { depths } = this;
    triangle.locate(x, y);
    for (const cell of this.clipCells) if (triangle.interpolate(cell, 0) < 0) return false;
    return !depths || this.depthOutput !== undefined || triangle.depth < depths[this.pixelAt(x, y)];
  }

  private load(triangle: Triangle, x: number, y: number, base: number): void {
    const { memory, plan, code } = this.stage;
    code.start(base);
    for (const { from, to, mode } of this.varyings)
      memory[base + to] =
        mode === 'flat' ? triangle.vertices[2][from] : triangle.interpolate(from, mode === 'smooth' ? 0 : 3);
    const center = plan.pixelCenterInteger ? 0 : 0.5;
    for (const at of this.coordinateAt) {
      memory[base + at] = x + center;
      memory[base + at + 1] = (plan.originUpperLeft ? this.call.height - 1 - y : y) + center;
      memory[base + at + 2] = triangle.depth;
      memory[base + at + 3] = Math.fround(triangle.inverseW);
    }
  }

  private store(triangle: Triangle, x: number, y: number, base: number): void {
    const { memory, plan } = this.stage;
    const { depths, depthOutput } = this;
    const pixel = this.pixelAt(x, y);
    const isDiscarded = memory[base + LANE.isDiscarded] !== 0;
    if (depths && (!isDiscarded || plan.earlyFragmentTests)) {
      const depth = depthOutput === undefined ? triangle.depth : Math.min(Math.max(memory[base + depthOutput], 0), 1);
      if (!(depth < depths[pixel])) return;
      depths[pixel] = depth;
    }
    if (isDiscarded) return;
    const isFloat = this.call.format === 'float';
    for (const { target, address, first, channels, scale } of this.colors) {
      const pixels = this.targets[target];
      for (let i = 0; i < channels; i++)
        pixels[4 * pixel + first + i] = memory[base + address + i] * (isFloat ? 1 : scale);
    }
  }
}

export function draw<Format extends PixelFormat>(machine: Machine, call: DrawCall<Format>): Picture<Format> {
  const fragment = machine.stage('fragment', 'draw');
  const region = regionOf(call);
  const [first] = machine.stages;
  const geometry = first === fragment ? wholeTarget(fragment, call) : shadedVertices(first, call);
  const rasterizer = new Rasterizer(fragment, call, region, geometry, machine.needsQuads(fragment));
  const cullCells = cellsOf(geometry, 'gl_CullDistance');
  geometry.forEachTriangle((vertices, primitive) => {
    if (cullCells.some((cell) => vertices.every((vertex) => vertex[cell] < 0))) return;
    const triangle = new Triangle(vertices, call.width, call.height, first === fragment ? -1 : first.plan.nearZ);
    if (triangle.hasArea && call.cull !== (triangle.isFront ? 'front' : 'back')) rasterizer.draw(triangle, primitive);
  });
  // The format chose their type.
  const targets = rasterizer.targets as Picture<Format>['targets'];
  return rasterizer.depths ? { targets, depth: rasterizer.depths } : { targets };
}
