import { QUESTIONS, type Analysis, type ProofQuestion } from '../analysis/answers';

/** The questions that an analysis has left undecided. */
export function openQuestions(analysis: Analysis): ProofQuestion[] {
  return QUESTIONS.filter((question) => {
    if (question === 'shortest') return analysis.verdict === 'winnable' && !analysis.shortest;
    if (question === 'endings') return analysis.endings.some(({ play }) => play === 'undecided');
    return analysis[question] === 'undecided';
  });
}
