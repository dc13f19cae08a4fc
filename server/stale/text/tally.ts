import type { Features } from '../../models.ts';

/** Features as they are counted up. Zeros are left out. */
export class Tally {
  readonly features: Record<string, number>;

  constructor(start: Features = {}) {
    this.features = { ...start };
  }

  add(name: string, amount = 1): this {
    if (amount !== 0) this.features[name] = (this.features[name] ?? 0) + amount;
    return this;
  }

  most(name: string, value: number): this {
    if (value > (this.features[name] ?? 0)) this.features[name] = value;
    return this;
  }
}
