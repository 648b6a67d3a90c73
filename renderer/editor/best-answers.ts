import { fromStart, isPending, QUESTIONS, type Analysis, type ProofQuestion } from '../../engine/editor';

const isDecided = (answer: unknown) => answer !== 'undecided';

function isSettled(analysis: Analysis, question: ProofQuestion): boolean {
  if (question === 'shortest') return analysis.shortest;
  if (question === 'endings')
    return !isPending(analysis, question) && analysis.endings.every(({ play }) => isDecided(play));
  return isDecided(analysis[question]);
}

/** The one whose verdict says more, or whose walkthrough is better. */
function betterVerdict(known: Analysis, found: Analysis): Analysis {
  if (!isDecided(known.verdict)) return isDecided(found.verdict) ? found : known;
  if (!known.walkthrough || !found.walkthrough || known.shortest) return known;
  return found.shortest || found.walkthrough.moves < known.walkthrough.moves ? found : known;
}

function unusedOf(known: Analysis, found: Analysis): Pick<Analysis, 'unused' | 'unusedSoFar'> {
  const doubts = ({ unused, unusedSoFar }: Analysis) =>
    isDecided(unused) ? -1 : (unusedSoFar?.doubtful.length ?? Infinity);
  const { unused, unusedSoFar } = doubts(found) < doubts(known) ? found : known;
  return { unused, unusedSoFar };
}

/**
 * What is `known` about a world, with whatever a further search of the same world has `found` besides. That search starts
 * from nothing and may be stopped at any time, so it never takes an answer away.
 */
export function bestAnswers(known: Analysis, found: Analysis): Analysis {
  // Where the player chooses a cell, finding a win can change the start that every answer is about.
  if (isDecided(found.verdict) && fromStart(found) !== fromStart(known))
    return { ...found, pending: [], canLookFurther: found.canLookFurther ?? known.canLookFurther };

  const source = (question: ProofQuestion) =>
    !isSettled(known, question) && isSettled(found, question) ? found : known;
  const { verdict, walkthrough, shortest, furthest } = betterVerdict(known, found);
  const plays = new Map(found.endings.map((each) => [each.id, each]));
  const looked = QUESTIONS.map((question): [ProofQuestion, number] => [
    question,
    Math.max(known.looked?.[question] ?? 0, found.looked?.[question] ?? 0),
  ]);
  return {
    ...known,
    ...{ verdict, walkthrough, shortest, furthest },
    problems: source('verdict').problems,
    trap: source('trap').trap,
    unreachable: source('unreachable').unreachable,
    perfect: source('perfect').perfect,
    dropsMayHelp: known.dropsMayHelp === true || found.dropsMayHelp === true,
    endings: (known.endings.length > 0 ? known : found).endings.map((each) =>
      isDecided(each.play) ? each : (plays.get(each.id) ?? each),
    ),
    ...unusedOf(known, found),
    pending: known.pending?.filter((question) => !isSettled(found, question)),
    looked: Object.fromEntries(looked),
    canLookFurther: found.pending?.length ? known.canLookFurther : found.canLookFurther,
  };
}
