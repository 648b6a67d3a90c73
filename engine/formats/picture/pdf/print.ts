// Draws pages of display lists with PDFKit.
import { PDFDocument } from 'pdfkit';
import { toBytes } from 'pdfkit/output';
import { quoted } from '../../../base/text';
import type { Paint, Shape } from '../../../drawing/display-list';
import type { Box } from '../../../layout/geometry';
import type { Notes } from '../../notes';
import { Typeface } from './font';
import { boxIn, pointIn, type Page, type View } from './page';

const AS_IT_IS: View = { scale: 1, shift: { x: 0, y: 0 } };
/** In points. Smaller letters, as on the first page of a big map, would print as smudges. */
const SMALLEST_TEXT = 2.5;
const THINNEST_LINE = 0.3;
/** PDFKit sets words from left to right, so it must be given each stretch of Hebrew as one. */
const RIGHT_TO_LEFT = /(\p{Script=Hebrew}(?:[^\p{L}\p{N}]*\p{Script=Hebrew})*)/u;

interface Printer {
  readonly pdf: PDFDocument;
  readonly typeface: Typeface;
  readonly notes: Notes;
}

const short = (value: number) => Math.round(value * 100) / 100;

function sidesOf({ left, top, right, bottom }: Box): [x: number, y: number, width: number, height: number] {
  return [short(left), short(top), short(right - left), short(bottom - top)];
}

/** Paints the outline that `trace` makes. PDF allows no change of colour between the two. */
function paint(
  pdf: PDFDocument,
  { fill, stroke, width = 1, dash, opacity }: Paint,
  scale: number,
  trace: () => void,
) {
  if (fill === undefined && stroke === undefined) return;
  pdf.save();
  if (opacity !== undefined) pdf.opacity(opacity);
  if (fill !== undefined) pdf.fillColor(fill);
  if (stroke !== undefined) pdf.strokeColor(stroke).lineWidth(Math.max(THINNEST_LINE, short(width * scale)));
  if (dash) pdf.dash(dash.map((length) => Math.max(THINNEST_LINE, short(length * scale))));
  trace();
  if (stroke === undefined) pdf.fill();
  else if (fill === undefined) pdf.stroke();
  else pdf.fillAndStroke();
  pdf.restore();
}

function drawText(
  { pdf, typeface, notes }: Printer,
  shape: Extract<Shape, { shape: 'text' }>,
  view: View,
): void {
  const size = short(shape.size * view.scale);
  if (size < SMALLEST_TEXT) return;
  pdf
    .font(shape.weight === 700 ? 'bold' : 'regular')
    .fontSize(size)
    .fillColor(shape.fill);
  const stretches = typeface.spell(shape.text).split(RIGHT_TO_LEFT);
  if (stretches.length > 1 && stretches.some((text, index) => index % 2 === 0 && /[\p{L}\p{N}]/u.test(text)))
    notes.add(
      'Set Hebrew and what stands beside it from left to right, which may be the wrong order',
      quoted(shape.text),
    );
  const runs = stretches.map((text, index) => {
    const options = {
      lineBreak: false,
      baseline: 'alphabetic',
      ...(index % 2 === 1 && { features: [] }),
    } as const;
    return { text, options, width: pdf.widthOfString(text, options) };
  });
  const at = pointIn(view, shape.at);
  let x = at.x - (shape.align ? 0 : runs.reduce((sum, { width }) => sum + width, 0) / 2);
  for (const { text, options, width } of runs) {
    if (text !== '') pdf.text(text, short(x), short(at.y + 0.35 * size), options);
    x += width;
  }
}

function draw(printer: Printer, shape: Shape, view: View): void {
  const { pdf } = printer;
  switch (shape.shape) {
    case 'rect': {
      const [sides, radius] = [sidesOf(boxIn(view, shape.box)), short(shape.radius * view.scale)];
      return paint(pdf, shape, view.scale, () =>
        radius < 0.5 ? pdf.rect(...sides) : pdf.roundedRect(...sides, radius),
      );
    }
    case 'path':
      return paint(pdf, shape, view.scale, () =>
        shape.path.forEach((point, index) => {
          const { x, y } = pointIn(view, point);
          pdf[index === 0 ? 'moveTo' : 'lineTo'](short(x), short(y));
        }),
      );
    case 'text':
      return drawText(printer, shape, view);
    case 'group':
      return shape.shapes.forEach((each) => draw(printer, each, view));
  }
}

/** A PDF file of some pages. The same pages give the same bytes. Letters that could not be printed are noted. */
export function printPdf(title: string, pages: readonly Page[], notes: Notes): Promise<Uint8Array> {
  const typeface = new Typeface();
  const info = { Title: title, Creator: 'Roomwright', CreationDate: new Date(0) };
  const pdf = new PDFDocument({ autoFirstPage: false, font: null, displayTitle: true, info });
  // PDFKit must have a date to work out the file's id, but writes only those entries that it can list.
  Object.defineProperty(pdf.info, 'CreationDate', { enumerable: false });
  pdf.registerFont('regular', typeface.regular).registerFont('bold', typeface.bold);
  const bytes = toBytes(pdf);
  for (const { name, size, layers, links } of pages) {
    pdf.addPage({ size: [size.width, size.height], margin: 0 });
    pdf.addNamedDestination(name, 'Fit');
    pdf.outline.addItem(name);
    for (const { shapes, view = AS_IT_IS, clip } of layers) {
      pdf.save();
      if (clip) pdf.rect(...sidesOf(clip)).clip();
      for (const shape of shapes) draw({ pdf, typeface, notes }, shape, view);
      pdf.restore();
    }
    for (const { box, to } of links) pdf.goTo(...sidesOf(box), to);
  }
  typeface.noteLacking(notes);
  pdf.end();
  return bytes;
}
