// Rust calls these functions to make the results.
import type { Remark } from './chain-words.js';
import { LEVELS, type Rating, type Step, type Technique } from './types.js';
import { explain } from './words.js';

export const rating = (score: number, level: number, techniques: Technique[]): Rating => ({
  score,
  level: LEVELS[level],
  techniques,
});

export const explained = (data: Omit<Step, 'message'>, groups: number[][], remarks: Remark[]): Step => ({
  ...data,
  message: explain({ ...data, groups, remarks }),
});
