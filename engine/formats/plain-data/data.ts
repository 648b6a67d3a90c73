// Plain data: dictionaries, lists and single values, in the nodes of JSON's tree, whichever language they were written in.
import { counted } from '../../base/text';
import { elementsOf, membersOf, type Node, type Tree } from '../json/tree';

/** In YAML and Python one node may stand in several places, and even within itself. */
export interface PlainData extends Tree {
  readonly language: 'json' | 'yaml' | 'python' | 'table';
  /** Python only: values that only running the program would give. A bare name is a string, and any other is null. */
  readonly unknowns?: ReadonlySet<Node>;
  /** Python only: the offsets of its syntax errors, in order. */
  readonly faults?: readonly number[];
}

/** A key with its value. */
export type Field = readonly [key: string, value: Node];

/** A string, number, truth value or null. */
export function scalarNode(value: string | number | boolean | null, offset: number): Node {
  const type = value === null ? 'null' : (typeof value as 'string' | 'number' | 'boolean');
  return { type, value, offset, length: 0 };
}

/** A list, which keeps the array that it is given. */
export function listNode(children: Node[], offset: number, length = 0): Node {
  return { type: 'array', children, offset, length };
}

/** One of the children of a dictionary. */
export function propertyNode([key, value]: Field): Node {
  const { offset } = value;
  return { type: 'property', children: [scalarNode(key, offset), value], offset, length: 0 };
}

/** A dictionary, in which a key may repeat. */
export function dictionaryNode(fields: readonly Field[], offset: number, length = 0): Node {
  return { type: 'object', children: fields.map(propertyNode), offset, length };
}

/** Whether a node is a dictionary or a list. */
export function isContainer({ type }: Node): boolean {
  return type === 'object' || type === 'array';
}

/** The values of a dictionary or a list. */
export function valuesIn(node: Node): readonly Node[] {
  return node.type === 'object' ? membersOf(node).map(([, value]) => value) : elementsOf(node);
}

/** A dictionary or a list, and the shortest way to it. */
export interface Container {
  readonly node: Node;
  /** The key that it stands under, or that its list does. */
  readonly key: string;
  readonly parent?: Container;
}

/** Whether a container is the dictionary of a program's variables, which its author did not write as one. */
export function areVariables({ parent }: Container, { language }: PlainData): boolean {
  return !parent && language === 'python';
}

/** Every dictionary and list once, the outer ones first. */
export function containersIn(root: Node): Container[] {
  const found = new Map<Node, Container>(isContainer(root) ? [[root, { node: root, key: '' }]] : []);
  for (const parent of found.values()) {
    const add = (key: string, node: Node) => {
      if (isContainer(node) && !found.has(node)) found.set(node, { node, key, parent });
    };
    for (const [key, node] of membersOf(parent.node)) add(key, node);
    for (const node of elementsOf(parent.node)) add(parent.key, node);
  }
  return [...found.values()];
}

const MAX_REPEATS = 10_000_000;
/** From a dictionary of rooms down to the values of an exit. Nothing is read from further below a container. */
const READING_DEPTH = 4;
/** So many characters of a string count as one more value. */
const CHARACTERS = 20;

/** Makes a counter of the values that aliases or variables repeat. It throws, in words for the user, past the limit. */
export function repeatCounter(): (values: number) => void {
  let total = 0;
  return (values) => {
    if ((total += values) > MAX_REPEATS)
      throw new Error(
        `Its aliases or variables repeat too much. An import is limited to reading ${counted(MAX_REPEATS, 'value')} through them.`,
      );
  };
}

/** Throws, in words for the user, if reading would go through the nodes that stand in several places too often. */
export function checkRepeats(root: Node): void {
  const contents = containersIn(root).map(({ node }) => [node, valuesIn(node)] as const);
  let sizes = new Map<Node, number>();
  const sizeOf = (node: Node) =>
    sizes.get(node) ?? 1 + (typeof node.value === 'string' ? node.value.length / CHARACTERS : 0);
  for (let depth = 0; depth < READING_DEPTH; depth++)
    sizes = new Map(
      contents.map(([node, values]) => [node, values.reduce((sum, each) => sum + sizeOf(each), 1)]),
    );
  sizes.forEach(repeatCounter());
}

/** Throws, in words for the user, if a text is longer than so many million characters. */
export function checkLength(text: string, language: string, millions: number): void {
  if (text.length > millions * 1e6)
    throw new Error(`An import of ${language} is limited to ${counted(millions * 1e6, 'character')}.`);
}
