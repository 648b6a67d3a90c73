// What Poppler, an outside reader, finds in a PDF.
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { spawnSync } from 'node:child_process';

interface ReadWord {
  readonly text: string;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface ReadPage {
  readonly width: number;
  readonly height: number;
  readonly words: readonly ReadWord[];
}

/** What one of Poppler's programs prints for a file. Throws if it finds any fault. */
export function poppler(program: 'pdfinfo' | 'pdftotext', pdf: Uint8Array, ...options: string[]): string {
  const files = program === 'pdftotext' ? ['-', '-'] : ['-'];
  const { status, stdout, stderr } = spawnSync(program, ['-enc', 'UTF-8', ...options, ...files], {
    input: pdf,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (status !== 0 || stderr !== '') throw new Error(`${program}: ${stderr}`);
  return stdout;
}

const elementsIn = (parent: XmlElement) => parent.children.filter((child) => child instanceof XmlElement);

/** Each page, with the place of every word on it, in points from the top left. */
export function pagesIn(pdf: Uint8Array): ReadPage[] {
  const doc = /<doc>.*<\/doc>/s.exec(poppler('pdftotext', pdf, '-bbox'))?.[0] ?? '';
  return elementsIn(parseXml(doc).root as XmlElement).map((page) => ({
    width: Number(page.attributes.width),
    height: Number(page.attributes.height),
    words: elementsIn(page).map(({ text, attributes: { xMin, yMin, xMax, yMax } }) => ({
      text,
      left: Number(xMin),
      top: Number(yMin),
      right: Number(xMax),
      bottom: Number(yMax),
    })),
  }));
}
