// The grades of a class as a table: CSV for a spreadsheet, and a web page. What programs printed stays text in both.
import { toHtml } from 'hast-util-to-html';
import { h } from 'hastscript';
import { counted, printable } from '../base/text';
import { printTable } from '../formats/spreadsheet';
import style from './class-table.css?raw';
import {
  extentOfPass,
  firstFailed,
  resultOf,
  verdictOf,
  type ComparedTurn,
  type Failure,
  type Grade,
} from './grade';
import { milestoneNote, NOT_SMALLEST, RELATED_RULES, typedLines } from './report';

const headingsOf = ([first]: readonly Grade[]) =>
  first?.milestones.map(({ milestone, name }) => `Milestone ${milestone}: ${name}`) ?? [];

const problemOf = (grade: Grade) =>
  grade.error ?? [firstFailed(grade)?.failure?.summary, grade.hint].filter(Boolean).join(' ');

/** How many of the programs pass. */
export function tallyOf(grades: readonly Grade[]): string {
  const passed = grades.filter((grade) => grade.passed).length;
  const milestones = extentOfPass(grades[0] as Grade);
  return `${passed} of ${counted(grades.length, 'program')} ${passed === 1 ? 'passes' : 'pass'} ${milestones}.`;
}

/** A row a program, with its first failure. */
export function classCsv(grades: readonly Grade[]): string {
  const details = ['Rule', 'World', 'Commands', 'Expected', 'Got', 'Error output'];
  const rows = grades.map((grade) => {
    const failure = firstFailed(grade)?.failure;
    const { expected = [], got = [] } = failure?.turns.at(-1) ?? {};
    const { rule = '', world = '', commands = [], traceback = '' } = failure ?? {};
    const texts = [world.trimEnd().split('\n'), commands, expected, got, traceback.split('\n')];
    return [
      ...[grade.program, grade.passed ? 'yes' : 'no', ...grade.milestones.map(resultOf)],
      ...[problemOf(grade), rule, ...texts.map((lines) => lines.join(' ⏎ '))],
    ];
  });
  return printTable([['Program', 'Passed', ...headingsOf(grades), 'Problem', ...details], ...rows]);
}

/** Lines as they were printed, with one of them marked. */
function block(heading: string, lines: readonly string[], marked: number | null = null) {
  const shown = lines.map((line, at) => h(at + 1 === marked ? 'mark' : 'span', `${printable(line)}\n`));
  return h('figure', h('figcaption', heading), h('pre', lines.length > 0 ? shown : h('i', 'nothing')));
}

function failureParts(failure: Failure) {
  const { summary, rule, related, world, turns, line, traceback, smallest } = failure;
  const { expected, got } = turns.at(-1) as ComparedTurn;
  return [
    h('p', printable(summary)),
    h('p', h('b', 'The rule: '), rule),
    h('.pair', block('world.txt', world.trimEnd().split('\n')), block('Commands', typedLines(failure))),
    h('.pair', block('Expected', expected, line), block('Got', got, line)),
    ...(traceback === '' ? [] : [block('Its error output', traceback.split('\n'))]),
    ...(related.length === 0
      ? []
      : [
          h('p', `${RELATED_RULES}:`),
          h(
            'ul',
            related.map((text) => h('li', text)),
          ),
        ]),
    ...(smallest ? [] : [h('p', NOT_SMALLEST)]),
  ];
}

const hasSection = (grade: Grade) => firstFailed(grade) !== undefined;

function rowOf(grade: Grade, index: number) {
  const name = h('bdi', printable(grade.program));
  return h(
    'tr',
    h('th', { scope: 'row' }, hasSection(grade) ? h('a', { href: `#program-${index + 1}` }, name) : name),
    grade.milestones.map(resultOf).map((result) => h('td', { className: result.replace(' ', '-') }, result)),
    h('td', printable(problemOf(grade))),
  );
}

function sectionOf(grade: Grade, index: number) {
  const parts = grade.milestones.flatMap((each) => [
    ...(each.failure ? [h('h3', `Milestone ${each.milestone} (${each.name}): ${milestoneNote(each)}`)] : []),
    ...(each.failure && each.sameAs === null ? failureParts(each.failure) : []),
  ]);
  const heading = h('h2', h('bdi', printable(grade.program)), ` ${verdictOf(grade)}`);
  return hasSection(grade)
    ? [h('section', { id: `program-${index + 1}` }, heading, grade.hint && h('p', grade.hint), parts)]
    : [];
}

/** A page with the table, and below it each failure in full. It has no script, and fetches nothing. */
export function classPage(grades: readonly Grade[]): string {
  const untried = grades[0]?.milestones.flatMap((each) => each.untried) ?? [];
  const headings = ['Program', ...headingsOf(grades), 'First problem'].map((text) =>
    h('th', { scope: 'col' }, text),
  );
  const head = h(
    'head',
    h('meta', { charset: 'utf-8' }),
    h('meta', {
      httpEquiv: 'Content-Security-Policy',
      content: "default-src 'none'; style-src 'unsafe-inline'",
    }),
    h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    h('title', 'Programs checked'),
    h('style', style),
  );
  const main = h(
    'main',
    h('h1', tallyOf(grades)),
    untried.length > 0 ? h('p', `In this world the commands did not come to: ${untried.join('; ')}.`) : null,
    h('table', h('thead', h('tr', headings)), h('tbody', grades.map(rowOf))),
    grades.flatMap(sectionOf),
  );
  return `<!doctype html>\n${toHtml(h('html', { lang: 'en' }, head, h('body', main)))}\n`;
}
