// YAML as plain data.
import { isAlias, isMap, isScalar, isSeq, parseAllDocuments, type ParsedNode, type Scalar } from 'yaml';
import { quoted } from '../../base/text';
import { elementsOf, lineFinder, membersOf, textOf, type Node, type Tree } from '../json/tree';
import {
  checkLength,
  checkRepeats,
  dictionaryNode,
  listNode,
  propertyNode,
  repeatCounter,
  scalarNode,
  type PlainData,
} from './data';

const TOO_DEEP = 'This YAML is nested too deeply to be a world.';

/** A number keeps its spelling, since `007` and `1.10` may be names. */
function valueOf({ value, source }: Scalar.Parsed): string | number | boolean | null {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  return typeof value === 'number' && String(value) === source ? value : source;
}

/** Makes a function from the parser's nodes to ours. An alias gives the very node of its anchor, so nothing is copied. */
function converter(lineOf: Tree['lineOf']): (parsed: ParsedNode | null) => Node {
  const anchors = new Map<string, Node>();
  const countRepeats = repeatCounter();

  function convert(parsed: ParsedNode | null, offset = parsed?.range[0] ?? 0): Node {
    if (!parsed) return scalarNode(null, offset);
    if (isAlias(parsed)) {
      const anchored = anchors.get(parsed.source);
      if (anchored) return anchored;
      throw new Error(
        `This is not valid YAML: no anchor comes before the alias ${quoted(`*${parsed.source}`)}, at line ${lineOf({ offset })}.`,
      );
    }
    const children: Node[] = [];
    const node = isScalar(parsed)
      ? scalarNode(valueOf(parsed), offset)
      : { ...(isSeq(parsed) ? listNode : dictionaryNode)([], offset), children };
    if (parsed.anchor) anchors.set(parsed.anchor, node);
    if (isSeq(parsed)) for (const item of parsed.items) children.push(convert(item));
    if (!isMap(parsed)) return node;

    const fields = parsed.items.map(({ key, value }) => {
      const name = convert(key);
      // A block starts on the line after its key.
      return [textOf(name) ?? '', convert(value, name.offset)] as const;
    });
    const keys = new Set(fields.map(([key]) => key));
    for (const [key, value] of fields) {
      if (key !== '<<') children.push(propertyNode([key, value]));
      else
        for (const merged of [value, ...elementsOf(value)]) {
          countRepeats(10 * (merged.children?.length ?? 1));
          for (const field of membersOf(merged))
            if (keys.size < keys.add(field[0]).size) children.push(propertyNode(field));
        }
    }
    return node;
  }
  return (parsed) => convert(parsed);
}

/** The data of a YAML file. Several documents make a list. Throws, in words for the user, at the first fault. */
export function readYaml(marked: string): PlainData {
  checkLength(marked, 'YAML', 2);
  const text = marked.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const lineOf = lineFinder(text);
  try {
    // The parser's test for repeated keys takes quadratic time.
    const documents = parseAllDocuments(text, { uniqueKeys: false, prettyErrors: false, logLevel: 'silent' });
    const [fault] = documents.flatMap(({ errors }) => errors);
    if (fault?.code === 'RESOURCE_EXHAUSTION') throw new Error(TOO_DEEP);
    if (fault)
      throw new Error(
        `This is not valid YAML, at line ${lineOf({ offset: fault.pos[0] })}: ${fault.message}.`,
      );
    const convert = converter(lineOf);
    const roots = documents.map(({ contents }) => convert(contents)).filter(({ type }) => type !== 'null');
    const root = roots.length === 1 ? (roots[0] as Node) : listNode(roots, 0);
    checkRepeats(root);
    return { language: 'yaml', root, lineOf };
  } catch (error) {
    throw error instanceof RangeError ? new Error(TOO_DEEP) : error;
  }
}
