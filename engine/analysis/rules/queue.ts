/** Numbers, taken out by lowest whole priority, and within one in the order that they came. */
export class BucketQueue {
  size = 0;
  /** That of the number last taken out. */
  priority = 0;
  private readonly buckets: ({ numbers: number[]; next: number } | undefined)[] = [];
  private lowest = 0;

  push(number: number, priority: number): void {
    (this.buckets[priority] ??= { numbers: [], next: 0 }).numbers.push(number);
    this.lowest = this.size++ === 0 ? priority : Math.min(this.lowest, priority);
  }

  pop(): number | undefined {
    for (; this.size > 0; this.buckets[this.lowest++] = undefined) {
      const bucket = this.buckets[this.lowest];
      if (!bucket || bucket.next === bucket.numbers.length) continue;
      this.size--;
      this.priority = this.lowest;
      return bucket.numbers[bucket.next++];
    }
    return undefined;
  }
}
