// Joins the store to the screen, the address, the solvers and the other tabs.
import { setUpAddress } from './actions/address.js';
import { setUpIntake, takeTransfer } from './actions/intake.js';
import { setUpJudging } from './actions/judging.js';
import { setUpLanguage } from './actions/language.js';
import { setUpOffline } from './actions/offline.js';
import { store } from './store.js';
import { setUpInput } from './views/input.js';
import { setUpScreen } from './views/screen.js';

export { fetchFirstLanguage } from './actions/language.js';

/** @param {import('./actions/intake.js').Transfer | HTMLButtonElement} [early] what was done while the page loaded */
export async function start(early) {
  setUpScreen();
  setUpInput();
  setUpIntake();
  setUpJudging();
  for (const type of ['storage', 'pageshow', 'focus']) addEventListener(type, () => store.refresh());
  await setUpAddress();
  if (early instanceof HTMLButtonElement) early.click();
  else if (early) takeTransfer(early);
  setUpLanguage();
  setUpOffline();
}
