// Searching for the board on which a task is slowest.
import { timed } from './report.js';

/** A time that beats the record is taken again, in case the machine was merely busy. */
export function measure(task, board, record) {
  let time = timed(() => task(board));
  for (let again = 0; again < 3 && time > record; again++)
    time = Math.min(
      time,
      timed(() => task(board)),
    );
  return { board, time };
}

export const slower = (task) => (worst, board) => {
  const result = measure(task, board, worst.time);
  return result.time > worst.time ? result : worst;
};

/** Moves to a neighbouring board whenever that one is slower. */
export function climb(task, start, neighbour, steps) {
  let worst = measure(task, start, 0);
  for (let step = 0; step < steps; step++) worst = slower(task)(worst, neighbour(worst.board));
  return worst;
}
