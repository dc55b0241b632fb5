/** A legal identifier close to `wanted`. Both targets reserve some names with two underscores, and WGSL `_` alone. */
function stemOf(wanted: string): string {
  if (/^[A-Za-z](?:_?[A-Za-z0-9])*$/.test(wanted)) return wanted;
  const stem = wanted.replace(/[^A-Za-z0-9]+/g, '_');
  return stem === '' || stem === '_' ? 't' : /^\d/.test(stem) ? `t${stem}` : stem;
}

/** Gives out names that are legal and hide nothing in scope, each as near as it can to the one wanted. */
export class Namer {
  /** Each name in scope, with the next suffix to try when it is wanted again. */
  private readonly taken = new Map<string, number>();
  /** What each change to `taken` replaced; 0 for nothing. */
  private readonly log: { name: string; suffix: number }[] = [];
  private readonly scopes: number[] = [];

  constructor(private readonly isReserved: (name: string) => boolean) {}

  /** Takes exactly this name. */
  reserve(name: string): void {
    if (!this.taken.has(name)) this.set(name, 1);
  }

  claim(wanted: string): string {
    const stem = stemOf(wanted);
    let name = stem;
    if (!this.isFree(stem)) {
      const prefix = stem.endsWith('_') ? stem : `${stem}_`;
      let suffix = this.taken.get(stem) ?? 1;
      do name = prefix + suffix++;
      while (!this.isFree(name));
      this.set(stem, suffix);
    }
    this.set(name, 1);
    return name;
  }

  enter(): void {
    this.scopes.push(this.log.length);
  }

  /** Frees the names claimed since the matching `enter`. */
  leave(): void {
    for (const { name, suffix } of this.log.splice(this.scopes.pop() ?? 0).reverse()) {
      if (suffix === 0) this.taken.delete(name);
      else this.taken.set(name, suffix);
    }
  }

  private isFree(name: string): boolean {
    return !this.taken.has(name) && !this.isReserved(name);
  }

  private set(name: string, suffix: number): void {
    if (this.scopes.length > 0) this.log.push({ name, suffix: this.taken.get(name) ?? 0 });
    this.taken.set(name, suffix);
  }
}
