import { LANE } from './manifest';

/** A branch's condition may be all that ends a loop in it, so an idle lane gets few steps, and gives up after them. */
const IDLE_STEPS = 10_000;

/** One lane's way through an `if` that divides its quad. Each arm starts from the same memory, and only its own counts. */
export class Fork {
  private readonly before: Float64Array;
  private afterOwnArm: Float64Array;
  private isInOwnArm = false;

  constructor(private readonly lane: Float64Array) {
    this.before = this.afterOwnArm = lane.slice();
  }

  enter(isOwn: boolean): void {
    const { lane } = this;
    if (this.isInOwnArm) this.afterOwnArm = lane.slice();
    this.isInOwnArm = isOwn;
    lane.set(this.before);
    if (isOwn) return;
    lane[LANE.isHelper] = lane[LANE.isIdle] = 1;
    lane[LANE.stepsLeft] = Math.min(lane[LANE.stepsLeft], IDLE_STEPS);
  }

  join(): void {
    if (!this.isInOwnArm) this.lane.set(this.afterOwnArm);
  }
}
