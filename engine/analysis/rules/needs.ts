// The nodes of a graph of what needs what, and a way to build one without recursion.
import { spend, type StepBudget } from '../../base/step-budget';
import type { Exit, Rule, Test, Variable } from './model';

/** What a node stands for. One without this only joins others. */
export type Meaning =
  | { readonly is: 'rule'; readonly rule: Rule }
  | { readonly is: 'exit'; readonly exit: Exit }
  | { readonly is: 'take' | 'drop' | 'dig'; readonly item: Variable; readonly room: number }
  /** The player is there. */
  | { readonly is: 'room'; readonly room: number }
  /** The room has been entered at some time. */
  | { readonly is: 'visit'; readonly room: number }
  /** The room is not dark. */
  | { readonly is: 'light'; readonly room: number }
  /** The test holds, in the room if that is known. */
  | { readonly is: 'test'; readonly test: Test; readonly room: number }
  /** Some command gets as far as a step. None does. */
  | { readonly is: 'command' }
  /** A rule that would be in the way does not run. */
  | { readonly is: 'unless'; readonly rule: Rule };

export interface Need {
  readonly index: number;
  /** It is met by `any` of its needs, by `all`, or once their `amounts` come to a `sum` that brings a flag into range. */
  readonly kind: 'any' | 'all' | 'sum';
  readonly meaning: Meaning | undefined;
  /** It is also met in a state where this holds. */
  readonly test: Test | undefined;
  needs: readonly Need[];
  /** For each need of a `sum`: what it adds each time, and how many times it can. */
  amounts: readonly (readonly [each: number, times: number])[];
}

export type Sketch = Pick<Need, 'kind'> & Partial<Pick<Need, 'meaning' | 'test'>>;

export class NeedsBuilder {
  readonly nodes: Need[] = [];
  readonly always = this.join('all', []);
  readonly never = this.join('any', []);
  private readonly byKey = new Map<string, Need>();
  private readonly waiting: (() => void)[] = [];

  constructor(private readonly budget: StepBudget) {}

  /** The node with a key. Its needs are asked for once, and only in `finish`, so they may lead back to it. */
  node(key: string, sketch: Sketch, needsOf: (node: Need) => readonly Need[]): Need {
    const known = this.byKey.get(key);
    if (known) return known;
    const node = this.add(sketch, []);
    this.byKey.set(key, node);
    this.waiting.push(() => {
      const needs = needsOf(node);
      const idle = node.kind === 'all' ? this.always : this.never;
      node.needs = node.kind === 'sum' ? needs : [...new Set(needs)].filter((need) => need !== idle);
      spend(this.budget, 250 + 40 * needs.length);
    });
    return node;
  }

  all(needs: readonly Need[]): Need {
    const rest = [...new Set(needs)].filter((need) => need !== this.always);
    if (rest.includes(this.never)) return this.never;
    return rest.length > 1 ? this.join('all', rest) : (rest[0] ?? this.always);
  }

  any(needs: readonly Need[]): Need {
    const rest = [...new Set(needs)].filter((need) => need !== this.never);
    if (rest.includes(this.always)) return this.always;
    return rest.length > 1 ? this.join('any', rest) : (rest[0] ?? this.never);
  }

  /** Fills in the needs of every node so far, and of those that they lead to. */
  finish(): void {
    for (let next; (next = this.waiting.pop());) next();
  }

  private join(kind: 'any' | 'all', needs: readonly Need[]): Need {
    return this.add({ kind }, needs);
  }

  private add({ kind, meaning, test }: Sketch, needs: readonly Need[]): Need {
    const node = { index: this.nodes.length, kind, meaning, test, needs, amounts: [] };
    this.nodes.push(node);
    return node;
  }
}

/** Whether a node is something that a player does or brings about, other than walking. */
export function isStep({ meaning }: Need): boolean {
  return meaning?.is === 'rule' || meaning?.is === 'take' || meaning?.is === 'drop' || meaning?.is === 'dig';
}
