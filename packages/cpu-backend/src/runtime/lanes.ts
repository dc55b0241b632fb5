/**
 * Runs invocations that wait for one another. Each yields the number of the site where it waits, and sites are numbered
 * in the order of the program, through calls. So running those at the lowest site first brings lanes that have parted
 * together again.
 */
import type { RunningStage } from './machine';
import { LANE } from './manifest';
import { ShaderError } from './shader-error';

const ENDED = Infinity;

/** Runs a lane to its next site. */
function advance({ memory }: RunningStage, run: Iterator<number> | undefined, base: number): number {
  try {
    return run?.next().value ?? ENDED;
  } catch (error) {
    // A discarded fragment goes on only as a favour to its neighbours.
    if (error instanceof ShaderError && memory[base + LANE.isDiscarded]) return ENDED;
    throw error;
  }
}

/** Runs the first `count` lanes. `meet` is given every lane's site, and the one whose lanes are about to go on. */
export function runTogether(
  stage: RunningStage,
  count: number,
  meet?: (stage: RunningStage, sites: readonly number[], site: number) => void,
): void {
  const { laneSize } = stage.plan;
  const runs: (Iterator<number> | undefined)[] = [];
  const sites: number[] = [];
  for (let lane = 0; lane < count; lane++) {
    runs.push(stage.code.main(lane * laneSize, 0));
    sites.push(advance(stage, runs[lane], lane * laneSize));
  }
  for (;;) {
    let site = ENDED;
    for (const each of sites) site = Math.min(site, each);
    if (site === ENDED) return;
    meet?.(stage, sites, site);
    for (let lane = 0; lane < count; lane++)
      if (sites[lane] === site) sites[lane] = advance(stage, runs[lane], lane * laneSize);
  }
}

/** Runs the first lane, which needs nothing of the others. */
export function runAlone(stage: RunningStage): void {
  const run = stage.code.main(0, 0);
  if (stage.plan.lanes > 1) while (advance(stage, run, 0) !== ENDED);
}
