import { isReserved } from './reserved';

/** The letters that GLSL's own words use most come first, which helps gzip. */
const LOWER = 'etaonrivcslmxfupdyzghwbkjq';
const UPPER = 'CMSLTPDNRAIFEOBVUGWHXYZKJQ';
const FOLLOWING = `${LOWER}${UPPER}0123456789`;

/** The legal identifiers, shortest first. Locals and globals start from opposite cases, so that they seldom meet. */
export class ShortNames {
  private readonly initials: string;
  private readonly names: string[] = [];
  private count = 0;

  constructor(kind: 'local' | 'global') {
    this.initials = kind === 'local' ? LOWER + UPPER : UPPER + [...LOWER].reverse().join('');
  }

  at(index: number): string {
    while (this.names.length <= index) {
      const name = this.spell(this.count++);
      if (name.length === 1 || !isReserved(name)) this.names.push(name);
    }
    return this.names[index];
  }

  private spell(number: number): string {
    let name = this.initials[number % this.initials.length];
    for (
      let rest = Math.floor(number / this.initials.length);
      rest > 0;
      rest = Math.floor((rest - 1) / FOLLOWING.length)
    )
      name += FOLLOWING[(rest - 1) % FOLLOWING.length];
    return name;
  }
}
