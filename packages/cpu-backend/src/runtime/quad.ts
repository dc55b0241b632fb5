/** Answers the lanes of a quad that wait at one site. They go right, then up. */
import type { RunningStage } from './machine';
import { LANE, REQUEST } from './manifest';

function countVotes({ memory, plan }: RunningStage, sites: readonly number[], site: number): void {
  let votes = 0;
  for (let lane = 0; lane < 4; lane++)
    if (sites[lane] === site) votes |= memory[lane * plan.laneSize + LANE.offered] ? 1 : 2;
  for (let lane = 0; lane < 4; lane++)
    if (sites[lane] === site) memory[lane * plan.laneSize + LANE.isDivided] = Number(votes === 3);
}

function moveOntoCube(memory: Float64Array, at: number): void {
  const major = Math.max(Math.abs(memory[at]), Math.abs(memory[at + 1]), Math.abs(memory[at + 2]));
  if (major > 0) for (let i = 0; i < 3; i++) memory[at + i] /= major;
}

/** Where a lane of a pair is elsewhere, the other pair stands in, or else zero. */
function exchangeDerivatives(
  { memory, plan }: RunningStage,
  sites: readonly number[],
  site: number,
  request: number,
): void {
  const { laneSize } = plan;
  let isDivided = false;
  for (let lane = 0; lane < 4; lane++) {
    if (sites[lane] !== site || memory[lane * laneSize + LANE.isIdle]) isDivided = true;
    if (sites[lane] === site && request === REQUEST.cube) moveOntoCube(memory, lane * laneSize + LANE.offered);
  }
  for (let lane = 0; lane < 4; lane++) {
    if (sites[lane] !== site) continue;
    const base = lane * laneSize;
    memory[base + LANE.isDivided] = Number(isDivided);
    for (let step = 1; step <= 2; step++) {
      const across = 3 - step;
      let first = request === REQUEST.fine ? lane & across : 0;
      if (sites[first] !== site || sites[first + step] !== site) first ^= across;
      const isPair = sites[first] === site && sites[first + step] === site;
      const from = first * laneSize + LANE.offered;
      const to = base + (step === 1 ? LANE.dx : LANE.dy);
      for (let i = 0; i < 4; i++) memory[to + i] = isPair ? memory[from + step * laneSize + i] - memory[from + i] : 0;
    }
  }
}

export function answerQuad(stage: RunningStage, sites: readonly number[], site: number): void {
  const request = stage.memory[sites.indexOf(site) * stage.plan.laneSize + LANE.request];
  if (request === REQUEST.vote) countVotes(stage, sites, site);
  else exchangeDerivatives(stage, sites, site, request);
}
