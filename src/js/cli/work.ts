// All that one thread does for a part: judging it, and rating it if that is wanted.
import { type Judged, judge, type Task } from '../batch/judging.js';
import { classicBoard } from '../batch/parts.js';
import { CODES, type VariantChecked } from '../batch/verdicts.js';
import { SudokuError } from '../error.js';
import type { Rating } from '../logic/types.js';

/** A puzzle that cannot be rated has the reason instead. */
type Rated = Partial<Pick<Rating, 'score' | 'level'>> & { refusal?: string };

export interface Worked extends Judged {
  /** One for each record, if they are wanted. */
  ratings: Rated[];
}

export type Found = Rated & { solution?: string; canonical?: string };

/** What was worked out for a record. With unread rules, it would be about another puzzle. */
export function foundOf({ unchecked }: VariantChecked, worked: Worked, index: number): Found {
  if (unchecked) return {};
  return { solution: worked.solutions[index], canonical: worked.canonicals[index], ...worked.ratings[index] };
}

async function ratingsOf(task: Task, count: number): Promise<Rated[]> {
  const { rate } = await import('../logic.js');
  return Array.from({ length: count }, (_, index) => {
    const board = classicBoard(task, index);
    if (!board) return { refusal: 'Only a classic 9×9, with no other rules, can be rated.' };
    try {
      const { score, level } = rate(board);
      return { score, level };
    } catch (error) {
      if (error instanceof SudokuError) return { refusal: error.message };
      throw error;
    }
  });
}

export async function work(task: Task): Promise<Worked> {
  const judged = judge(task);
  return { ...judged, ratings: task.wants.ratings ? await ratingsOf(task, judged.codes.length / CODES) : [] };
}
