// Rust calls this to make a rating.
import { LEVELS, type Rating, type Technique } from './types.js';

export const rating = (score: number, level: number, techniques: Technique[]): Rating => ({
  score,
  level: LEVELS[level],
  techniques,
});
