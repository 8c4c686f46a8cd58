import { scanFile } from '../../lib/scan.js';
import { serve } from './serve.js';

export const TASKS = {
  /** Gives nothing for a picture with no grid. */
  read: (/** @type {{ file: File, corners?: import('../../lib/scan.js').Corner[] }} */ { file, corners }) =>
    scanFile(file, { corners }).catch((error) =>
      error.code === 'no-board' ? undefined : Promise.reject(error),
    ),
};

serve(TASKS);
