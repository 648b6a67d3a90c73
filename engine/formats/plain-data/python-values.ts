// The values of Python expressions, as far as they can be told without running anything.
import { isProse } from '../find-rooms/keys';
import { elementsOf, membersOf, textOf, type Node } from '../json/tree';
import { dictionaryNode, listNode, repeatCounter, scalarNode, type Field } from './data';
import { entriesOf, partsOf, stringIn, type Syntax } from './python-syntax';

/** Calls whose result is, for a world, their first argument. */
const WRAPPERS = /^(_|str|int|list|tuple|set|frozenset|dedent|cleandoc|fill|deepcopy|colored)$/;
const DICTIONARIES = /^(dict|OrderedDict|defaultdict)$/;
/** What the arguments of a class from another file most likely are. */
const USUAL_PARAMETERS = ['name', 'description'];
/** Codes that colour a terminal. */
// eslint-disable-next-line no-control-regex
const COLOURS = /\x1b\[[\d;]*m/g;

export class PythonValues {
  readonly variables = new Map<string, Node>();
  /** The parameters of the file's own classes. */
  readonly classes = new Map<string, readonly string[]>();
  readonly unknowns = new Set<Node>();
  /** Counts what is copied or searched, which a short program can double again and again. */
  readonly countRepeats = repeatCounter();
  readonly #text: string;
  readonly #keys = new WeakMap<Node, { read: number; values: Map<string, Node> }>();

  constructor(text: string) {
    this.#text = text;
  }

  /** A node as it is written. */
  sourceOf({ from, to }: Syntax): string {
    return this.#text.slice(from, to);
  }

  /** The value under a key of a dictionary, which may have grown since it was last asked, or at a place in a list. */
  within(holder: Node, key: string): Node | undefined {
    if (holder.type !== 'object') return /^-?\d+$/.test(key) ? elementsOf(holder).at(Number(key)) : undefined;
    const keys = this.#keys.get(holder) ?? { read: 0, values: new Map<string, Node>() };
    const added = membersOf({ ...holder, children: holder.children?.slice(keys.read) });
    for (const [each, value] of added) keys.values.set(each, value);
    this.#keys.set(holder, { read: keys.read + added.length, values: keys.values });
    return keys.values.get(key);
  }

  /** The parts of `holder.key` or `holder[key]`. The key is absent if it is not known. */
  memberOf(syntax: Syntax): { holder: Node; key: string | undefined } {
    const [first = syntax, second, name] = partsOf(syntax);
    const holder = this.of(first);
    if (second?.name === '.') return { holder, key: name && this.sourceOf(name) };
    const inside = second?.name === 'Subscript' ? entriesOf(second)[0]?.[0] : name;
    const key = inside && this.of(inside);
    return { holder, key: key && !this.unknowns.has(key) ? textOf(key) : undefined };
  }

  /** The arguments of a call. */
  argumentsOf(call: Syntax): { inOrder: Node[]; named: Field[] } {
    const list = call.getChild('ArgList');
    const [inOrder, named]: [Node[], Field[]] = [[], []];
    for (const [first, second, third] of list ? entriesOf(list) : []) {
      if (first && !second) inOrder.push(this.of(first));
      else if (first && second?.name === 'AssignOp' && third)
        named.push([this.sourceOf(first), this.of(third)]);
    }
    return { inOrder, named };
  }

  /** The value of an expression. One that cannot be told is among the `unknowns`. */
  of(syntax: Syntax): Node {
    const { from, to } = syntax;
    switch (syntax.name) {
      case 'None':
        return scalarNode(null, from);
      case 'Boolean':
        return scalarNode(this.sourceOf(syntax) === 'True', from);
      case 'Number':
      case 'UnaryExpression': {
        const number = Number(this.sourceOf(syntax).replace(/[_ ]/g, ''));
        return Number.isNaN(number) ? this.#unknown(from) : scalarNode(number, from);
      }
      case 'String':
      case 'FormatString':
        return this.#string([syntax], from);
      case 'ContinuedString':
        return this.#string(partsOf(syntax), from);
      case 'ParenthesizedExpression':
        return this.#elements(syntax)[0] ?? this.#unknown(from);
      case 'ArrayExpression':
      case 'TupleExpression':
      case 'SetExpression':
        return listNode(this.#elements(syntax), from, to - from);
      case 'DictionaryExpression':
        return dictionaryNode(this.#fields(syntax), from, to - from);
      case 'BinaryExpression':
        return this.#sum(syntax);
      case 'VariableName':
        return this.variables.get(this.sourceOf(syntax)) ?? this.#unknown(from, this.sourceOf(syntax));
      case 'MemberExpression':
        return this.#member(syntax);
      case 'CallExpression':
        return this.#call(syntax);
      default:
        return this.#unknown(from);
    }
  }

  #unknown(offset: number, name: string | null = null): Node {
    const node = scalarNode(name, offset);
    this.unknowns.add(node);
    return node;
  }

  #knownText(node: Node): string | undefined {
    const text = this.unknowns.has(node) ? undefined : textOf(node);
    this.countRepeats(text?.length ?? 0);
    return text;
  }

  /** A part that is not known stays in the text as `{source}`, and makes the whole an unknown. */
  #joined(offset: number, join: (shown: (value: Node, source: string) => string) => string): Node {
    const missing: string[] = [];
    const text = join((value, source) => {
      const known = this.#knownText(value);
      if (known === undefined) missing.push(source);
      return known ?? (/\s/.test(textOf(value) ?? '') ? (textOf(value) ?? '') : `{${source}}`);
    }).replace(COLOURS, '');
    this.countRepeats(text.length);
    return missing.length > 0 ? this.#unknown(offset, text) : scalarNode(text, offset);
  }

  #string(literals: readonly Syntax[], offset: number): Node {
    return this.#joined(offset, (shown) => {
      const replace = (field: Syntax) => {
        const inside = partsOf(field)[1] ?? field;
        return shown(this.of(inside), this.sourceOf(inside));
      };
      return literals.map((literal) => stringIn(this.#text, literal, replace)).join('');
    });
  }

  #copied<Each>(parts: readonly Each[]): readonly Each[] {
    this.countRepeats(10 * parts.length);
    return parts;
  }

  #elements(syntax: Syntax): Node[] {
    return entriesOf(syntax).flatMap(([first = syntax, spread]) =>
      spread ? this.#copied(elementsOf(this.of(spread))) : this.of(first),
    );
  }

  /** A constant that is blank or a tuple, as in `UP = 'up', 'north'`, goes by its name. */
  #key(syntax: Syntax): string {
    const text = textOf(this.of(syntax));
    return text === undefined || (text === '' && syntax.name === 'VariableName')
      ? this.sourceOf(syntax)
      : text;
  }

  #fields(syntax: Syntax): Field[] {
    return entriesOf(syntax).flatMap(([key = syntax, second, value]): readonly Field[] => {
      if (key.name === '**' && second) return this.#copied(membersOf(this.of(second)));
      return value ? [[this.#key(key), this.of(value)]] : [];
    });
  }

  #sum(syntax: Syntax): Node {
    const terms: Syntax[] = [];
    let first = syntax;
    // A loop, since a long text may be hundreds of terms deep.
    while (first.name === 'BinaryExpression') {
      const [left, sign, right] = partsOf(first);
      if (!left || !sign || !right || this.sourceOf(sign) !== '+') break;
      terms.push(right);
      first = left;
    }
    if (terms.length === 0) return this.#unknown(syntax.from);
    const values = [first, ...terms.reverse()].map((term) => [this.of(term), this.sourceOf(term)] as const);
    if (values.every(([{ type }]) => type === 'array'))
      return listNode(
        values.flatMap(([list]) => this.#copied(elementsOf(list))),
        syntax.from,
      );
    if (!values.some(([value]) => value.type === 'string' && !this.unknowns.has(value)))
      return this.#unknown(syntax.from);
    return this.#joined(syntax.from, (shown) => values.map((term) => shown(...term)).join(''));
  }

  #member(syntax: Syntax): Node {
    const { holder, key } = this.memberOf(syntax);
    if (key === undefined) return this.#unknown(syntax.from);
    if (!this.unknowns.has(holder))
      return this.within(holder, key) ?? (key === 'value' ? holder : this.#unknown(syntax.from));
    const owner = textOf(holder) ?? '';
    const value = owner === 'self' || this.classes.has(owner) ? this.variables.get(key) : undefined;
    // The number of an enumeration's member says less than its name.
    if (value && (owner === 'self' || (value.type !== 'number' && value.type !== 'null'))) return value;
    return this.classes.has(owner) ? scalarNode(key, syntax.from) : this.#unknown(syntax.from, key);
  }

  #call(syntax: Syntax): Node {
    const { from, to, firstChild } = syntax;
    const method = firstChild?.name === 'MemberExpression' ? this.memberOf(firstChild) : undefined;
    const name = method ? (method.key ?? '') : this.sourceOf(firstChild ?? syntax);
    const { inOrder, named } = this.argumentsOf(syntax);
    const [first] = inOrder;
    const text = method?.holder.type === 'string' ? this.#knownText(method.holder) : undefined;
    if (text !== undefined) return this.#stringMethod(text, name, inOrder, named, from);
    if (method && name === 'copy') return method.holder;
    if (first && WRAPPERS.test(name)) return first;
    if (DICTIONARIES.test(name))
      return dictionaryNode([...this.#copied(membersOf(inOrder.at(-1))), ...named], from, to - from);
    if (!this.classes.has(name) && !/^\p{Lu}/u.test(name)) return this.#unknown(from);
    const usual = isProse(textOf(first) ?? '') ? ['description'] : USUAL_PARAMETERS;
    const own = this.classes.get(name);
    const parameters = own?.length ? own : usual;
    const fields = inOrder.map((value, index): Field => [
      parameters[index] ?? `argument ${index + 1}`,
      value,
    ]);
    return dictionaryNode([...fields, ...named], from, to - from);
  }

  #stringMethod(text: string, name: string, inOrder: Node[], named: Field[], offset: number): Node {
    if (name === 'lower') return scalarNode(text.toLowerCase(), offset);
    if (name === 'upper') return scalarNode(text.toUpperCase(), offset);
    if (/^[lr]?strip$/.test(name)) return scalarNode(text.trim(), offset);
    if (name === 'join' && inOrder[0]?.type === 'array') {
      const parts = elementsOf(inOrder[0]);
      this.countRepeats(parts.length * (text.length + 1));
      return this.#joined(offset, (shown) => parts.map((part) => shown(part, '')).join(text));
    }
    if (name !== 'format') return this.#unknown(offset);
    const values = new Map([...inOrder.map((value, index): Field => [String(index), value]), ...named]);
    let next = 0;
    return this.#joined(offset, (shown) =>
      text.replace(/\{(\w*)\}/g, (_field, key: string) =>
        shown(values.get(key || String(next++)) ?? this.#unknown(offset), key),
      ),
    );
  }
}
